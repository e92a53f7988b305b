#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace gparcade {

/// A game's own code for what the player does on one tick. Action 0 is played when nobody chooses.
using Action = int;

/// What a sensor or an action knows, beside the game itself.
struct Moment {
  std::int64_t tick = 0;             ///< Ticks played so far. A cache in a game's Memory can be keyed on it.
  int candidate = 0;                 ///< The candidate that a rating tree is rating.
  int elapsed = 0;                   ///< Ticks that the running action has already lasted.
  const float* arguments = nullptr;  ///< The primitive's arguments, in order; a boolean is 0 or 1.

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

template <class G>
struct MemoryOf {
  struct Type {};
};
template <class G>
  requires requires { typename G::Memory; }
struct MemoryOf<G> {
  using Type = typename G::Memory;
};

/// What every sensor, action and agent of the game G is given.
template <class G>
struct Situation : Moment {
  Situation(const G& rules, const typename G::State& now) : game(rules), state(now) {}

  const G& game;
  const typename G::State& state;
  /// The controller's own notes and caches, new for each episode. The rules never see them.
  typename MemoryOf<G>::Type memory{};
};

}  // namespace gparcade
