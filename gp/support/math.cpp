#include "gp/support/math.hpp"

#include <sleef.h>

#include <array>

#include "gp/support/vectors.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

// SLEEF's `cinz` functions use no fused multiply-add, and agree bit for bit on all instruction sets.
// This lists them in the order of Function.
#define GPARCADE_SLEEF(shape, set)                                                                       \
  Sleef_cinz_sin##shape##_u35##set, Sleef_cinz_cos##shape##_u35##set, Sleef_cinz_tanh##shape##_u35##set, \
      Sleef_cinz_exp##shape##_u10##set, Sleef_cinz_log##shape##_u35##set

#if defined(__x86_64__) && !defined(__AVX__)
// sleef.h declares these only in a build that demands AVX.
using OfEightFloats = __m256(__m256);
using OfFourDoubles = __m256d(__m256d);
extern "C" OfEightFloats GPARCADE_SLEEF(f8, avx);
extern "C" OfFourDoubles GPARCADE_SLEEF(d4, avx);
#endif

namespace gparcade::math {
namespace {

template <class Functions>
auto pick(const Functions& functions, Function function) {
  return functions[static_cast<int>(function)];
}

#ifdef __x86_64__
// These give the values that are left over.

[[gnu::target("avx")]] std::span<float> apply_with_avx(Function function, std::span<float> values) {
  static constexpr std::array functions{GPARCADE_SLEEF(f8, avx)};
  for (; values.size() >= 8; values = values.subspan(8))
    _mm256_storeu_ps(values.data(), pick(functions, function)(_mm256_loadu_ps(values.data())));
  return values;
}

[[gnu::target("avx")]] std::span<double> apply_with_avx(Function function, std::span<double> values) {
  static constexpr std::array functions{GPARCADE_SLEEF(d4, avx)};
  for (; values.size() >= 4; values = values.subspan(4))
    _mm256_storeu_pd(values.data(), pick(functions, function)(_mm256_loadu_pd(values.data())));
  return values;
}
#endif

template <class Number>
void apply_to_all(Function function, std::span<Number> values) {
#ifdef __x86_64__
  if (widest_vectors() != Vectors::baseline) values = apply_with_avx(function, values);
#endif
  for (Number& value : values) value = of(function, value);
}

}  // namespace

#ifdef __x86_64__
// Even for one value, the vector form is the faster.
float of(Function function, float x) {
  static constexpr std::array functions{GPARCADE_SLEEF(f4, sse2)};
  return pick(functions, function)(_mm_set1_ps(x))[0];
}

double of(Function function, double x) {
  static constexpr std::array functions{GPARCADE_SLEEF(d2, sse2)};
  return pick(functions, function)(_mm_set1_pd(x))[0];
}
#else
float of(Function function, float x) { return pick(std::array{GPARCADE_SLEEF(f1, purec)}, function)(x); }
double of(Function function, double x) { return pick(std::array{GPARCADE_SLEEF(d1, purec)}, function)(x); }
#endif

void apply(Function function, std::span<float> values) { apply_to_all(function, values); }
void apply(Function function, std::span<double> values) { apply_to_all(function, values); }

}  // namespace gparcade::math
