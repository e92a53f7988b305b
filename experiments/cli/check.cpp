#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/compare/design.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/io/json.hpp"
#include "experiments/run/memory.hpp"
#include "experiments/setup/level_list.hpp"
#include "games/foreign_forms.hpp"
#include "games/level_files.hpp"
#include "gp/program/reader.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

std::string extension_of(const std::filesystem::path& file) { return lower_case(file.extension().string()); }

Value config_to_check(const Invocation& invocation, const std::string& file) try {
  return invocation.config(file);
} catch (const InputError& error) {
  const std::string extension = extension_of(file);
  if (extension != ".txt" && extension != ".csv") throw;
  // No game reads these either, so the hint would mislead.
  refuse_foreign_form(read_text_file(file));
  throw InputError(fmt::format("{}; if this is a level, add --game NAME", error.what()));
}

Json check_config(const Invocation& invocation, const std::string& file) {
  const Value config = config_to_check(invocation, file);
  if (const Value* compare = config.find("compare"); compare != nullptr && compare->is_given()) {
    const Design design(config, invocation.catalog);
    return {{"kind", "config"},
            {"command", "compare"},
            {"description",
             fmt::format("a comparison of {}, with {} each", counted(design.variants.size(), "variant"),
                         counted(design.keys.runs, "run"))}};
  }
  const Experiment experiment(config, invocation.catalog);
  check_memory(experiment);
  return {{"kind", "config"},
          {"command", "run"},
          {"description", fmt::format("{}, with {} of {}{}", experiment.arena->name,
                                      counted(experiment.plan.migration.count, "island"),
                                      counted(experiment.plan.breeding.size, "program"),
                                      experiment.plan.grows() ? " at first" : "")}};
}

Json check_program(const Invocation& invocation, const std::string& file) {
  const Player player = load_player(file, invocation.game_changes(), invocation.catalog);
  Json verdict = {{"kind", "program"},
                  {"description",
                   fmt::format("{}, with {}", player.arena().name, counted(player.program.size(), "node"))}};
  if (!player.remark.empty()) verdict["remark"] = player.remark;
  return verdict;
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

/// Other tools give their programs and logs all sorts of names.
bool holds_program(const Invocation& invocation, const std::string& file) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) return false;
  if (!looks_like_program(read_text_file(file))) return false;
  try {
    // A level's title may look like a program too.
    return !invocation.has("game") ||
           !GameSetup(invocation.game_changes("game.level", file), invocation.catalog).arena;
  } catch (const InputError&) {
    return true;
  }
}

Json verdict_on(const std::string& file, const Json& findings) {
  Json verdict = {{"file", file}, {"valid", true}};
  verdict.update(findings);
  return verdict;
}

/// A folder or file of several levels, each by itself. One file may hold more of them than a run can play.
Json check_levels(const Invocation& invocation, const std::string& file) {
  std::vector<std::string> levels;
  if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored))
    for (std::size_t number = 1, count = count_levels(file); number <= count; ++number)
      levels.push_back(fmt::format("{}:{}", file, number));
  else
    for (const Value& level : listed_levels(Value::scalar(file), *invocation.text("game")))
      levels.push_back(level.text);
  if (levels.size() == 1) return check_level(invocation, file);
  Json verdict = {{"kind", "list of levels"}, {"description", counted(levels.size(), "level")}};
  for (const std::string& level : levels)
    verdict["levels"].push_back(verdict_on(level, check_level(invocation, level)));
  return verdict;
}

void print_verdict(const Json& verdict) {
  const auto text = [&](const char* key) { return verdict[key].get<std::string>(); };
  fmt::print("{} is a valid {}: {}\n", text("file"), text("kind"), text("description"));
  if (verdict.contains("remark")) fmt::print("{}.\n", text("remark"));
  if (verdict.contains("winnable"))
    fmt::print("It {} be won.\n", verdict["winnable"].get<bool>() ? "can" : "cannot");
  if (verdict.contains("dead_end")) fmt::print("No player gets past {}.\n", text("dead_end"));
  for (const Json& level : verdict.value("levels", Json::array())) print_verdict(level);
}

void check(const Invocation& invocation) {
  const std::string& file = invocation.operands[0];
  const std::string extension = extension_of(file);
  const bool is_yaml = extension == ".yaml" || extension == ".yml";
  const bool is_program = extension == ".gp" || (!is_yaml && holds_program(invocation, file));
  const bool is_level = invocation.has("game") && !is_yaml && !is_program;
  invocation.only("solve", is_level, "on a level, with --game");
  invocation.only("seed", !is_program, "on a level or a config");
  if (!is_level && (extension == ".lay" || extension == ".trl"))
    throw InputError(
        {file}, fmt::format("a level needs its game: add --game {}", extension == ".lay" ? "pacman" : "ant"));
  const Json verdict = verdict_on(file, (is_program ? check_program
                                         : is_level ? check_levels
                                                    : check_config)(invocation, file));
  if (invocation.json()) return fmt::print("{}", json_text(verdict));
  print_verdict(verdict);
}

}  // namespace

Command check_command() {
  return {
      "check",
      "FILE",
      "Validates a config or a program, or with --game a level.",
      {{"solve", "", "also says whether the level can be won"}, {"seed", "N", "of a generated level", "1"}},
      {"check my.yaml", "check --game gems cave.txt", "check --game runner course.txt --solve"},
      check};
}

}  // namespace gparcade
