#pragma once

#include <concepts>
#include <string>
#include <utility>

#include "games/platformer/control/view.hpp"
#include "games/platformer/platformer.hpp"

// The interface for agents that are written in C++.

namespace gparcade::platformer {

/// Anything that turns a View into Keys. It is asked after each tick, and may keep notes of its own.
template <class A>
concept KeyPresser = std::is_invocable_r_v<Keys, A&, const View&>;

/// Plays one episode.
Outcome play(const Platformer& game, KeyPresser auto&& agent, Seed seed) {
  State state = game.start(seed);
  std::int64_t ticks = 1;
  while (game.step(state, game.asks(state) ? agent(View(state)) : key::none)) ++ticks;
  Outcome outcome = game.outcome(state);
  outcome.ticks = ticks;
  return outcome;
}

/// Makes an A the player `agent:NAME`. One is made for each episode, from the episode's seed if it takes one.
template <KeyPresser A>
void declare_agent(Table<Platformer>& table, std::string name, std::string help) {
  struct Seated : A {
    using A::A;
    Keys operator()(Situation<Platformer>& now) { return A::operator()(View(now.state)); }
  };
  table.agent<Seated>(std::move(name), std::move(help));
}

}  // namespace gparcade::platformer
