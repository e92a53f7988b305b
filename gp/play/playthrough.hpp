#pragma once

#include <utility>

#include "gp/game/game.hpp"
#include "gp/play/batch.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/denormals.hpp"

namespace gparcade {

/// One episode of the game G. Evolution, replays and viewers all step a game through this.
template <class G>
class Playthrough {
 public:
  using State = typename G::State;

  Playthrough(const G& rules, State start) : game(rules), state(std::move(start)), now(rules, state) {}
  Playthrough(const Playthrough& other) : game(other.game), state(other.state), now(other.now, state) {}
  Playthrough& operator=(const Playthrough&) = delete;

  bool asks() const {
    if constexpr (requires { game.asks(state); }) return game.asks(state);
    return true;
  }

  /// Counts a tick, and gives its action with any real numbers that were left for it.
  AnyAction begin_tick(Action action) {
    ++now.tick;
    return {action, std::exchange(now.reals, {})};
  }

  bool step(Action action) {
    if constexpr (HasLaneRules<G>) {
      const NoDenormals as_in_lanes;
      if constexpr (StepsWith<G, RealAction>)
        return game.step(state, begin_tick(action).reals);
      else
        return game.step(state, static_cast<float>(begin_tick(action).code));
    } else if constexpr (StepsWith<G, detail::OnlyAction>) {
      ++now.tick;
      return game.step(state, action);
    } else if constexpr (StepsWith<G, AnyAction>) {
      return game.step(state, begin_tick(action));
    } else if constexpr (StepsWith<G, RealAction>) {
      return game.step(state, begin_tick(action).reals);
    } else {
      State* const only = &state;
      const AnyAction played = begin_tick(action);
      bool goes_on = false;
      game.step_many({&only, 1}, {&played, 1}, {&goes_on, 1});
      return goes_on;
    }
  }

  /// Asked after each tick that does not end the episode.
  bool gives_up([[maybe_unused]] Mode mode) {
    if constexpr (requires { game.hopeless(now); }) return mode == Mode::training && game.hopeless(now);
    return false;
  }

  Outcome outcome(const Manual& manual) {
    Outcome outcome = game.outcome(state);
    if constexpr (requires { game.fitness(now); }) outcome.fitness = game.fitness(now);
    outcome.ticks = now.tick;
    take_measures(manual, now, outcome);
    return outcome;
  }

  template <class Decide>
  void finish(Decide decide, Mode mode) {
    do {
      throw_if_cancelled();
    } while (step(asks() ? decide(now) : 0) && !gives_up(mode));
  }

  const G& game;
  State state;
  Situation<DeclaredAs<G>> now;
};

}  // namespace gparcade
