#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/evaluate/actions_file.hpp"
#include "experiments/setup/game_setup.hpp"

namespace gparcade {
namespace {

void replay(const Invocation& invocation) {
  if (!invocation.has("actions")) throw InputError("replay needs --actions FILE.csv");
  const GameSetup game(invocation.game_changes(), invocation.catalog);
  const Arena& arena = *game.arena;
  const std::vector<AnyAction> actions = read_actions(read_text_file(*invocation.text("actions")), arena);
  fmt::print("{}", trace_of(arena, invocation.seed(), actions));
}

}  // namespace

Command replay_command() {
  return {"replay",
          "",
          "Plays the actions of a CSV file, and prints the trace as CSV.",
          {{"actions", "FILE.csv", "its column `action` has a row for each tick"},
           {"seed", "N", "the episode", "1"}},
          {"replay --game snake --actions moves.csv --seed 7",
           "replay --game gems --level cave.txt --actions game.csv"},
          replay,
          {"json"}};
}

}  // namespace gparcade
