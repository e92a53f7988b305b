#include "experiments/evaluate/player.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "experiments/config/config.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/kept_programs.hpp"
#include "experiments/results/program_file.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/setup/stored_defaults.hpp"
#include "experiments/statistics/score_summary.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view agent_prefix = "agent:";

Player load_agent(const std::string& source, const Value& config, const Catalog& catalog) {
  if (config.find("game.name") == nullptr)
    throw InputError(fmt::format("{} needs its game: add --game NAME", in_quotes(source)));
  Player player{source, GameSetup(config, catalog)};
  const std::string name = source.substr(agent_prefix.size());
  std::vector<std::string> names;
  for (const Agent& agent : player.arena().manual.agents) {
    names.push_back(agent.name);
    if (lower_case(agent.name) != lower_case(name)) continue;
    if (agent.begin_episode)
      player.agent = &agent;
    else
      player.program = read_program({source, agent.program}, player.arena().language());
    return player;
  }
  throw InputError(unknown_name(player.arena().name + " agent", name, names));
}

std::string game_of(const Value& config) {
  const Value* name = config.find("game.name");
  return name != nullptr ? lower_case(name->text) : "";
}

struct Pick {
  std::string run;
  int number = 0;
  TextFile (*read)(const fs::path& run, int number) = nullptr;
};

/// What `picked_from` wrote. A file of that very name wins.
std::optional<Pick> pick_in(const std::string& source) {
  for (const auto& [mark, read] : {std::pair(std::string_view(":generation="), &program_of_generation),
                                   std::pair(std::string_view(":rank="), &program_of_rank)}) {
    const std::size_t at = source.rfind(mark);
    if (std::error_code ignored; at == std::string::npos || fs::exists(source, ignored)) continue;
    if (const std::optional<int> number = parse_number<int>(source.substr(at + mark.size())); number >= 0)
      return Pick{source.substr(0, at), *number, read};
  }
  return std::nullopt;
}

/// The run that a file lies in.
std::optional<fs::path> run_around(const fs::path& file) {
  std::error_code ignored;
  const fs::path folder = (is_symlink(file, ignored) ? canonical(file, ignored) : file).parent_path();
  return is_run_folder(folder) && !is_comparison_folder(folder) ? std::optional(folder) : std::nullopt;
}

/// A run's own programs have its rules, and so has any other program in its folder that states none.
ProgramOrigin origin_of(const std::string& source, const TextFile& file) {
  if (const std::optional<Pick> pick = pick_in(source))
    return {play_sections_of(stored_config(pick->run)), true};
  const Value marks = config_in(file);
  const std::optional<fs::path> run = names_run(source) ? source : run_around(source);
  if (!run) return {marks};
  const Value config = play_sections_of(stored_config(*run));
  std::error_code ignored;
  if (equivalent(fs::path(file.name), *run / champion_file, ignored)) return {config, true};
  Value options = marks;
  options.erase("game.name");
  const bool states_none =
      std::ranges::all_of(options.items, [](const Value& keys) { return keys.items.empty(); });
  return {states_none && (game_of(marks).empty() || game_of(marks) == game_of(config)) ? config : marks};
}

TextFile program_in(const std::string& source) {
  const std::optional<Pick> pick = pick_in(source);
  if (!pick && !names_run(source)) return read_text_file(source);
  const fs::path run = pick ? pick->run : source;
  if (std::error_code ignored; !exists(run / champion_file, ignored)) {
    reject_unless_run_folder(run);
    throw InputError({run}, "this folder has no champion.gp; name the folder of one run that has begun");
  }
  return pick ? pick->read(run, pick->number) : read_text_file(run / champion_file);
}

void reject_unless_of_the_game(const TextFile& file, const ProgramOrigin& origin, const std::string& game) {
  if (game.empty())
    file.reject(1, "the program does not name its game: add --game NAME, or a first line `; game: NAME`");
  for (const Value& config : {config_in(file), origin.config})
    if (const std::string own = game_of(config); !own.empty() && own != game)
      throw InputError(
          config.find("game.name")->place,
          fmt::format("this is a program for {}, so it cannot play {}", in_quotes(own), in_quotes(game)));
}

}  // namespace

bool names_run(const std::string& source) {
  std::error_code ignored;
  return is_directory(fs::path(source), ignored);
}

bool names_agent(const std::string& source) { return lower_case(source).starts_with(agent_prefix); }

std::string picked_from(const std::string& run, std::string_view by, int number) {
  return fmt::format("{}:{}={}", run, by, number);
}

bool comes_from_run(const std::string& source) {
  return !names_agent(source) && (names_run(source) || pick_in(source) || run_around(source));
}

Strategy Player::strategy() const { return agent != nullptr ? Strategy{agent} : arena().compile(program); }

ProgramSize Player::size() const { return program_size(as_written ? as_written->program : program); }

Player load_player(const std::string& source, const Value& changes, const Catalog& catalog) {
  if (names_agent(source)) return load_agent(source, changes, catalog);
  const TextFile file = program_in(source);
  ProgramOrigin origin = origin_of(source, file);
  Value config = origin.config;
  if (!changes.items.empty() && comes_from_run(source)) free_defaults_of_play(config, catalog);
  overlay(config, changes);
  reject_unless_of_the_game(file, origin, game_of(config));

  Player player{source, GameSetup(config, catalog)};
  ProgramForms forms = read_program_forms(file, player.arena().language());
  player.program = std::move(forms.expanded);
  player.as_written = std::move(forms.as_written);
  player.remark = std::move(forms.remark);
  player.origin = std::move(origin);
  return player;
}

}  // namespace gparcade
