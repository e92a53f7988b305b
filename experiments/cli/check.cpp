#include <fmt/core.h>

#include "experiments/cli/commands.hpp"
#include "experiments/compare/design.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/io/json.hpp"
#include "experiments/run/memory.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

Json check_config(const Invocation& invocation, const std::string& file) {
  const Value config = invocation.config(file);
  if (config.find("compare") != nullptr) {
    const Design design(config, invocation.catalog);
    return {{"kind", "config"},
            {"description",
             fmt::format("a comparison of {}, with {} each", counted(design.variants.size(), "variant"),
                         counted(design.keys.runs, "run"))}};
  }
  const Experiment experiment(config, invocation.catalog);
  check_memory(experiment);
  return {{"kind", "config"},
          {"description", fmt::format("{}, with {} of {}", experiment.arena->name,
                                      counted(experiment.plan.migration.count, "island"),
                                      counted(experiment.plan.breeding.size, "program"))}};
}

Json check_program(const Invocation& invocation, const std::string& file) {
  const Player player = load_player(file, invocation.game_changes(), invocation.catalog);
  return {{"kind", "program"},
          {"description", fmt::format("{}, with {} nodes", player.arena().name, player.program.size())}};
}

Json check_level(const Invocation& invocation, const std::string& file) {
  const GameSetup game(invocation.game_changes("game.level", file), invocation.catalog);
  const Arena& arena = *game.arena;
  Json verdict = {{"kind", "level"},
                  {"description", arena.describe_level(invocation.seed()).value_or(arena.name)}};
  if (invocation.has("solve")) {
    const std::optional<bool> winnable = arena.winnable(invocation.seed());
    if (!winnable) throw InputError({"--solve"}, fmt::format("{} has no solver", arena.name));
    verdict["winnable"] = *winnable;
    if (const auto place = *winnable ? std::nullopt : arena.dead_end(invocation.seed()))
      verdict["dead_end"] = *place;
  }
  return verdict;
}

void check(const Invocation& invocation) {
  const std::string& file = invocation.operands[0];
  const std::string extension = lower_case(std::filesystem::path(file).extension().string());
  const bool is_level = invocation.has("game") && extension != ".yaml" && extension != ".yml";
  invocation.only("solve", is_level && extension != ".gp", "on a level, with --game");
  invocation.only("seed", extension != ".gp", "on a level or a config");
  Json verdict = {{"file", file}, {"valid", true}};
  verdict.update((extension == ".gp" ? check_program
                  : is_level         ? check_level
                                     : check_config)(invocation, file));
  if (invocation.json()) return fmt::print("{}", json_text(verdict));
  fmt::print("{} is a valid {}: {}\n", file, verdict["kind"].get<std::string>(),
             verdict["description"].get<std::string>());
  if (verdict.contains("winnable"))
    fmt::print("It {} be won.\n", verdict["winnable"].get<bool>() ? "can" : "cannot");
  if (verdict.contains("dead_end"))
    fmt::print("No player gets past {}.\n", verdict["dead_end"].get<std::string>());
}

}  // namespace

Command check_command() {
  return {
      "check",
      "FILE",
      "Validates a config or a .gp program, or with --game a level.",
      {{"solve", "", "also says whether the level can be won"}, {"seed", "N", "of a generated level", "1"}},
      {"check my.yaml", "check --game gems cave.txt", "check --game runner course.txt --solve"},
      check};
}

}  // namespace gparcade
