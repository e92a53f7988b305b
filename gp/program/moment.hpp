#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace gparcade {

/// A game's own code for what the player does on one tick. Action 0 is played when nobody chooses.
using Action = int;

constexpr int max_arity = 8;

/// The action of a game whose actions are real numbers. Those beyond the ones that it declares are 0.
template <class Number>
using RealActionOf = std::array<Number, max_arity>;
using RealAction = RealActionOf<float>;

/// What is played on one tick of any game, for recordings and viewers.
struct AnyAction {
  AnyAction(Action action = 0, const RealAction& numbers = {}) : code(action), reals(numbers) {}
  bool operator==(const AnyAction&) const = default;

  Action code;
  RealAction reals;
};

/// An action, or none for one that is done. Unlike a std::optional, g++ returns it without a stall.
class MaybeAction {
 public:
  MaybeAction(Action action) : bits_(action) {}
  MaybeAction(const std::optional<Action>& action) : bits_(action ? *action : none) {}

  explicit operator bool() const { return bits_ != none; }
  Action operator*() const { return static_cast<Action>(bits_); }

 private:
  static constexpr std::int64_t none = std::int64_t{1} << 32;
  std::int64_t bits_;
};

/// What a sensor or an action knows, beside the game itself.
struct Moment {
  std::int64_t tick = 0;             ///< Ticks played so far. A cache in a game's Memory can be keyed on it.
  int candidate = 0;                 ///< The candidate that a rating tree is rating.
  int elapsed = 0;                   ///< Ticks that the running action has already lasted.
  const float* arguments = nullptr;  ///< The primitive's arguments, in order; a boolean is 0 or 1.
  RealAction reals{};                ///< Where actions are real numbers, whoever decides leaves them here.

  float number(int argument) const { return arguments[argument]; }
  int integer(int argument) const { return static_cast<int>(std::clamp(arguments[argument], -1e9F, 1e9F)); }
  bool holds(int argument) const { return arguments[argument] != 0; }
};

constexpr int max_candidates = 8;

/// What a rating tree chooses among. The first wins a tie.
struct Candidates {
  std::array<int, max_candidates> codes{};
  int count = 0;

  void add(int code) { codes[count++] = code; }
};

}  // namespace gparcade
