#include "experiments/cli/commands.hpp"
#include "experiments/cli/viewing.hpp"
#include "experiments/setup/game_setup.hpp"

namespace gparcade {
namespace {

void play(const Invocation& invocation) {
  const GameSetup game(invocation.game_changes(), invocation.catalog);
  Outputs outputs;
  outputs.protect(game.settings);
  claim_recording(invocation, outputs);
  view_episode(invocation, *game.arena, {}, opening_of(invocation));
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
