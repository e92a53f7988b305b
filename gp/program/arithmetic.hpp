#pragma once

#include "gp/program/primitive.hpp"

namespace gparcade {

/// Every number in a program stays within this, so none is ever infinite or NaN.
constexpr float largest_number = 1e30F;

// These work on a float and on a vector of floats alike.

/// g++ makes one instruction of a minimum only if it cannot see the bound, so hot loops load these from
/// memory.
template <class Number>
struct Bounds {
  Number high = Number{} + largest_number;
  Number low = -high;
};

template <class Number>
Number bounded(Number x, const Bounds<Number>& bounds = {}) {
  x = x < bounds.high ? x : bounds.high;
  return bounds.low < x ? x : bounds.low;
}

/// A sensor's value as a program sees it: NaN reads as 0.
template <class Number>
Number sensed(Number x, const Bounds<Number>& bounds = {}) {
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

}  // namespace gparcade
