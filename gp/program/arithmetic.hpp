#pragma once

#include <limits>
#include <span>

#include "gp/program/primitive.hpp"

namespace gparcade {

/// Every number in a program stays within this, so none is ever infinite or NaN.
constexpr float largest_number = 1e30F;
/// A number of at most this size is 0. Smaller ones are slow, and processors round them differently.
constexpr float negligible_number = std::numeric_limits<float>::min();

// These work on a float and on a vector of floats alike.

/// g++ makes one instruction of a minimum only if it cannot see the bound, so hot loops load these from
/// memory.
template <class Number>
struct Bounds {
  Number high = Number{} + largest_number;
  Number low = -high;
  Number negligible = Number{} + negligible_number;
};

template <class Number>
[[gnu::always_inline]] inline Number magnitude_of(Number x) {
  if constexpr (std::is_same_v<Number, float>) {
    return __builtin_fabsf(x);
  } else {
    using Bits = decltype(x < x);  // NOLINT(misc-redundant-expression)
    return reinterpret_cast<Number>(reinterpret_cast<Bits>(x) & std::numeric_limits<std::int32_t>::max());
  }
}

template <class Number>
[[gnu::always_inline]] inline Number bounded(Number x, const Bounds<Number>& bounds = {}) {
  const Number below = x < bounds.high ? x : bounds.high, within = bounds.low < below ? below : bounds.low;
  return magnitude_of(x) <= bounds.negligible ? Number{} : within;
}

/// A sensor's value as a program sees it: NaN reads as 0.
template <class Number>
[[gnu::always_inline]] inline Number sensed(Number x, const Bounds<Number>& bounds = {}) {
  return bounded(x == x ? x : Number{}, bounds);  // NOLINT(misc-redundant-expression)
}

template <class Number>
[[gnu::always_inline]] inline Number calculate(Op op, Number x, Number y, const Bounds<Number>& bounds = {}) {
  switch (op) {
    case Op::add: return bounded(x + y, bounds);
    case Op::subtract: return bounded(x - y, bounds);
    case Op::multiply: return bounded(x * y, bounds);
    case Op::divide: return y == Number{} ? Number{} + 1.0F : bounded(x / y, bounds);
    case Op::minimum: return x < y ? x : y;
    default: return y < x ? x : y;
  }
}

/// Replaces each value by that of a function of one number, such as Op::sin. It is worked out in double
/// precision and then rounded, so that any maths library all but always gives the same.
void calculate(Op op, std::span<float> values);

inline float calculate(Op op, float x) {
  calculate(op, {&x, 1});
  return x;
}

}  // namespace gparcade
