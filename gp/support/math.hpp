#pragma once

#include <cmath>
#include <cstdint>
#include <span>

namespace gparcade::math {

// Functions that give the same bits on every processor, unlike std::sin and its kin. They are SLEEF's.

enum class Function : std::uint8_t { sin, cos, tanh, exp, log };

/// Replaces each value by the function's, on the widest instructions that this processor has.
void apply(Function function, std::span<float> values);
void apply(Function function, std::span<double> values);

float of(Function function, float x);
double of(Function function, double x);

// These take a float, a double or the numbers of many lanes.

auto sin(const auto& x) { return of(Function::sin, x); }
auto cos(const auto& x) { return of(Function::cos, x); }
auto tanh(const auto& x) { return of(Function::tanh, x); }
auto exp(const auto& x) { return of(Function::exp, x); }
auto log(const auto& x) { return of(Function::log, x); }

// IEEE 754 fixes the bits of these.
using std::abs;
using std::floor;
using std::sqrt;

}  // namespace gparcade::math
