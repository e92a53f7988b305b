#pragma once

#include "gp/program/primitive.hpp"

namespace gparcade {

/// Every number in a program stays within this, so none is ever infinite or NaN.
constexpr float largest_number = 1e30F;

// These work on a float and on a vector of floats alike.

template <class Number>
Number bounded(Number x) {
  const Number high = Number{} + largest_number, low = -high;
  x = x < high ? x : high;
  return x > low ? x : low;
}

/// A sensor's value as a program sees it: NaN reads as 0.
template <class Number>
Number sensed(Number x) {
  return bounded(x == x ? x : Number{});  // NOLINT(misc-redundant-expression)
}

template <class Number>
[[gnu::always_inline]] inline Number calculate(Op op, Number x, Number y) {
  switch (op) {
    case Op::add: return bounded(x + y);
    case Op::subtract: return bounded(x - y);
    case Op::multiply: return bounded(x * y);
    case Op::divide: return y == Number{} ? Number{} + 1.0F : bounded(x / y);
    case Op::minimum: return x < y ? x : y;
    default: return x > y ? x : y;
  }
}

}  // namespace gparcade
