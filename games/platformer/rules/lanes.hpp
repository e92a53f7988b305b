#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

// The player's motion is written once, over a type Real: `float` in the game, and `EightReals` in a forecast,
// which tries eight plans at a time. A test gives a Flag for each lane, and `?:` chooses lane by lane.

namespace gparcade::platformer {

constexpr int lane_count = 8;
using EightReals = float __attribute__((vector_size(4 * lane_count)));
using EightWholes = std::int32_t __attribute__((vector_size(4 * lane_count)));
using EightRows = std::uint32_t __attribute__((vector_size(4 * lane_count)));

template <class T>
concept Single = std::is_arithmetic_v<T>;

template <class Real>
using Whole = std::conditional_t<Single<Real>, int, EightWholes>;
template <class Real>
using Flag = std::conditional_t<Single<Real>, bool, EightWholes>;

template <class Flags>
[[gnu::always_inline]] inline bool any(Flags flags) {
  if constexpr (Single<Flags>) {
    return flags;
  } else {
    const auto half =
        __builtin_shufflevector(flags, flags, 0, 1, 2, 3) | __builtin_shufflevector(flags, flags, 4, 5, 6, 7);
#ifdef __SSE__
    using FourReals = float __attribute__((vector_size(16)));
    return __builtin_ia32_movmskps(__builtin_bit_cast(FourReals, half)) != 0;
#else
    return (half[0] | half[1] | half[2] | half[3]) != 0;
#endif
  }
}

template <class Flags>
[[gnu::always_inline]] inline bool all(Flags flags) {
  return !any(!flags);
}

/// The test of a shortcut that lanes do not take, since they would seldom agree on it.
template <class Flags>
[[gnu::always_inline]] inline bool if_single([[maybe_unused]] Flags flags) {
  if constexpr (Single<Flags>) return flags;
  return false;
}

template <class Flags, class Target, class Value>
[[gnu::always_inline]] inline void set_where(Flags where, Target& target, Value value) {
  target = where ? value : target;
}

/// Rounds towards zero.
template <class Real>
[[gnu::always_inline]] constexpr Whole<Real> to_whole(Real number) {
  if constexpr (Single<Real>)
    return static_cast<int>(number);
  else
    return __builtin_convertvector(number, EightWholes);
}

template <class Number>
[[gnu::always_inline]] inline auto to_real(Number number) {
  if constexpr (Single<Number>)
    return static_cast<float>(number);
  else
    return __builtin_convertvector(number, EightReals);
}

template <class Real>
[[gnu::always_inline]] inline Real magnitude(Real number) {
  if constexpr (Single<Real>)
    return std::abs(number);
  else
    return __builtin_bit_cast(Real, __builtin_bit_cast(EightWholes, number) & INT32_MAX);
}

/// 1 or -1.
template <class Real>
[[gnu::always_inline]] inline Real sign_of(Real number) {
  if constexpr (Single<Real>)
    return std::copysign(1.0F, number);
  else
    return number < 0 ? -1.0F : 1.0F;
}

template <class Number>
[[gnu::always_inline]] inline Number larger(Number one, Number other) {
  return one < other ? other : one;
}
template <class Number>
[[gnu::always_inline]] inline Number smaller(Number one, Number other) {
  return one < other ? one : other;
}

}  // namespace gparcade::platformer
