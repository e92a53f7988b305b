#pragma once

#include "gp/game/game.hpp"
#include "gp/play/batch.hpp"
#include "gp/support/cancellation.hpp"

namespace gparcade {

/// One episode of the game G. Evolution, replays and viewers all step a game through this.
template <class G>
class Playthrough {
 public:
  Playthrough(const G& game, typename G::State start) : state(std::move(start)), now(game, state) {}
  Playthrough(const Playthrough& other) : state(other.state), now(other.now.game, state) {
    now.tick = other.now.tick;
    now.candidate = other.now.candidate;
    now.memory = other.now.memory;
  }
  Playthrough& operator=(const Playthrough&) = delete;

  bool asks() const {
    if constexpr (requires { now.game.asks(state); }) return now.game.asks(state);
    return true;
  }

  bool step(Action action) {
    ++now.tick;
    return now.game.step(state, action);
  }

  Outcome outcome() {
    Outcome outcome = now.game.outcome(state);
    if constexpr (requires { now.game.fitness(now); }) outcome.fitness = now.game.fitness(now);
    outcome.ticks = now.tick;
    return outcome;
  }

  template <class Decide>
  Outcome finish(Decide decide, Mode mode) {
    while (step(asks() ? decide(now) : 0)) {
      if constexpr (requires { now.game.hopeless(now); })
        if (mode == Mode::training && now.game.hopeless(now)) break;
      throw_if_cancelled();
    }
    throw_if_cancelled();
    return outcome();
  }

  typename G::State state;
  Situation<G> now;
};

}  // namespace gparcade
