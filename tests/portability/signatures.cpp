// Prints a hash of a small run of each game and primitive set. It needs only the engine and the games, and so
// no library that is tied to one standard library.

#include <fmt/format.h>

#include "games/registry.hpp"
#include "gp/evolve/evolution.hpp"
#include "gp/program/printer.hpp"

using namespace gparcade;

static Hash signature_of(const Arena& arena, const std::string& set) {
  Value keys;
  keys.set("primitives", Value::scalar(set));
  keys.set("population.size", Value::scalar("12"));
  keys.set("evaluation.validation_episodes", Value::scalar("2"));
  Settings settings(keys);
  const Plan plan(settings, arena);
  Evolution evolution(plan, arena);
  std::string trace;
  for (int generation = 0; generation < 8; ++generation) {
    evolution.advance();
    for (const Bulletin& news : evolution.bulletins)
      trace += fmt::format("{} {} {}\n", news.mean_fitness, news.ticks_simulated,
                           one_line(news.leader.program, arena.language()));
  }
  return hash_of(trace);
}

int main() {
  for (const GameEntry& game : built_in_games()) {
    Settings options;
    const std::unique_ptr<Arena> arena = game.open(options);
    for (const NamedSet& set : arena->language().sets)
      fmt::print("{} {} {:016x}\n", game.name, set.name, signature_of(*arena, set.name));
  }
}
