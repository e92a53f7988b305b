#pragma once

#include "python/native/episode.hpp"

namespace gparcade::python {

/// Any Gymnasium environment as a game. Its score is the sum of the rewards.
struct Gym {
  using State = Episode;
  /// Having one keeps play to an episode at a time, and so to one copy of the environment.
  struct Memory {};

  State start(Seed seed) const { return {*stable, seed}; }
  bool step(State& episode, const AnyAction& action) const { return episode.step(action); }
  Outcome outcome(const State& episode) const { return {.score = episode.score}; }
  bool can_be_won() const { return false; }
  bool dear_ticks() const { return true; }
  void declare(Table<Gym>& table) const;

  Spaces spaces;
  std::shared_ptr<Stable> stable;  ///< Null for a policy.
};

}  // namespace gparcade::python
