#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <functional>

#include "gp/support/math.hpp"

namespace gparcade {

constexpr int max_lanes = 64;

/// A bit for each lane.
using LaneFlags = std::uint64_t;

template <class Value>
using PerLane = std::array<Value, max_lanes>;

/// The lane's bit, or 0. A table, because older instruction sets cannot shift each lane differently.
inline LaneFlags flag_if(bool raised, int lane) {
  static constexpr auto bits = [] {
    PerLane<LaneFlags> all{};
    for (int i = 0; i < max_lanes; ++i) all[i] = LaneFlags{1} << i;
    return all;
  }();
  return bits[lane] & -static_cast<LaneFlags>(raised);
}

template <class Visit>
[[gnu::always_inline]] inline void for_each_lane(LaneFlags lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(__builtin_ctzll(lanes));
}

/// A value for each of many episodes. Rules that are written over their type of number run on a float and on
/// these alike, with the same bits. Each operation is a plain loop, which the compiler turns into vector
/// code.
template <class Value>
struct alignas(64) LaneValues {
  LaneValues() = default;
  /// A double would be rounded here but not beside a float, so it is refused: write 0.1F.
  template <class Number>
    requires std::same_as<Number, Value> || std::integral<Number>
  LaneValues(Number same) {
    values.fill(static_cast<Value>(same));
  }

  template <class Make>
  static LaneValues each(Make make) {
    LaneValues made;
    for (int lane = 0; lane < max_lanes; ++lane) made.values[lane] = make(lane);
    return made;
  }

  PerLane<Value> values;
};

using LaneNumbers = LaneValues<float>;
using LaneTruths = LaneValues<std::int32_t>;

namespace detail {

template <class Number>
concept PlainNumber = std::same_as<Number, float> || std::integral<Number>;
template <class... Numbers>
concept SomeLanes = (std::same_as<Numbers, LaneNumbers> || ...) &&
                    ((std::same_as<Numbers, LaneNumbers> || PlainNumber<Numbers>)&&...);

inline float in_lane(const LaneNumbers& numbers, int lane) { return numbers.values[lane]; }
float in_lane(PlainNumber auto number, int /*lane*/) { return static_cast<float>(number); }

template <class Result = LaneNumbers, class Operation>
Result by_lane(Operation operation, const auto&... operands) {
  return Result::each([&](int lane) { return operation(in_lane(operands, lane)...); });
}

}  // namespace detail

#define GPARCADE_LANE_OPERATOR(sign, Result, Operation) \
  template <class X, class Y>                           \
    requires detail::SomeLanes<X, Y>                    \
  auto operator sign(const X& x, const Y& y) {          \
    return detail::by_lane<Result>(Operation(), x, y);  \
  }
GPARCADE_LANE_OPERATOR(+, LaneNumbers, std::plus)
GPARCADE_LANE_OPERATOR(-, LaneNumbers, std::minus)
GPARCADE_LANE_OPERATOR(*, LaneNumbers, std::multiplies)
GPARCADE_LANE_OPERATOR(/, LaneNumbers, std::divides)
GPARCADE_LANE_OPERATOR(<, LaneTruths, std::less)
GPARCADE_LANE_OPERATOR(<=, LaneTruths, std::less_equal)
GPARCADE_LANE_OPERATOR(>, LaneTruths, std::greater)
GPARCADE_LANE_OPERATOR(>=, LaneTruths, std::greater_equal)
GPARCADE_LANE_OPERATOR(==, LaneTruths, std::equal_to)
GPARCADE_LANE_OPERATOR(!=, LaneTruths, std::not_equal_to)
#undef GPARCADE_LANE_OPERATOR

inline LaneNumbers operator-(const LaneNumbers& x) { return detail::by_lane(std::negate(), x); }
LaneNumbers& operator+=(LaneNumbers& x, const auto& y) { return x = x + y; }
LaneNumbers& operator-=(LaneNumbers& x, const auto& y) { return x = x - y; }
LaneNumbers& operator*=(LaneNumbers& x, const auto& y) { return x = x * y; }
LaneNumbers& operator/=(LaneNumbers& x, const auto& y) { return x = x / y; }

inline LaneTruths operator!(const LaneTruths& p) {
  return LaneTruths::each([&](int lane) { return p.values[lane] ^ 1; });
}
inline LaneTruths operator&&(const LaneTruths& p, const LaneTruths& q) {
  return LaneTruths::each([&](int lane) { return p.values[lane] & q.values[lane]; });
}
inline LaneTruths operator||(const LaneTruths& p, const LaneTruths& q) {
  return LaneTruths::each([&](int lane) { return p.values[lane] | q.values[lane]; });
}

namespace math {

/// `p ? x : y`, which lanes cannot write.
template <class X, class Y>
std::common_type_t<X, Y> select(bool p, X x, Y y) {
  return p ? x : y;
}
LaneNumbers select(const LaneTruths& p, const auto& x, const auto& y) {
  return LaneNumbers::each([&](int lane) {
    return select(p.values[lane] != 0, detail::in_lane(x, lane), detail::in_lane(y, lane));
  });
}

auto min(const auto& x, const auto& y) { return select(y < x, y, x); }
auto max(const auto& x, const auto& y) { return select(x < y, y, x); }
auto clamp(const auto& x, const auto& low, const auto& high) { return math::min(math::max(x, low), high); }

inline LaneNumbers abs(const LaneNumbers& x) {
  return detail::by_lane([](float one) { return std::abs(one); }, x);
}
inline LaneNumbers floor(const LaneNumbers& x) {
  return detail::by_lane([](float one) { return std::floor(one); }, x);
}
inline LaneNumbers sqrt(const LaneNumbers& x) {
  return detail::by_lane([](float one) { return std::sqrt(one); }, x);
}

inline LaneNumbers of(Function function, const LaneNumbers& x) {
  LaneNumbers result = x;
  math::apply(function, std::span<float>(result.values));
  return result;
}

}  // namespace math

}  // namespace gparcade
