#include "experiments/cli/commands.hpp"
#include "experiments/cli/viewing.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {
namespace {

void play(const Invocation& invocation) {
  const Experiment experiment(invocation.changes(), invocation.catalog);
  view_episode(invocation, *experiment.arena, {}, opening_of(invocation));
}

}  // namespace

Command play_command() {
  return {"play",
          "",
          "Lets you play a game yourself.\nPress ? for the keys.",
          viewing_options({}),
          {"play --game platformer --set game.difficulty=4", "play --game snake --text --record game.csv"},
          play};
}

}  // namespace gparcade
