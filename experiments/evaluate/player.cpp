#include "experiments/evaluate/player.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "experiments/config/config.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/program_file.hpp"
#include "experiments/results/run_folder.hpp"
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

/// The run that a file lies in.
std::optional<fs::path> run_around(const fs::path& file) {
  std::error_code ignored;
  const fs::path folder = (is_symlink(file, ignored) ? canonical(file, ignored) : file).parent_path();
  return is_run_folder(folder) && !is_comparison_folder(folder) ? std::optional(folder) : std::nullopt;
}

/// A run's champion has the run's rules, and so has any other program in its folder that states none.
Origin origin_of(const std::string& source, const TextFile& file) {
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

void reject_unless_of_the_game(const TextFile& file, const Origin& origin, const std::string& game) {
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

bool comes_from_run(const std::string& source) {
  return !names_agent(source) && (names_run(source) || run_around(source));
}

Strategy Player::strategy() const { return agent != nullptr ? Strategy{agent} : arena().compile(program); }

Player load_player(const std::string& source, const Value& changes, const Catalog& catalog) {
  if (names_agent(source)) return load_agent(source, changes, catalog);
  const fs::path path = names_run(source) ? fs::path(source) / champion_file : fs::path(source);
  if (std::error_code ignored; names_run(source) && !exists(path, ignored)) {
    reject_unless_run_folder(source);
    throw InputError({source}, "this folder has no champion.gp; name the folder of one run that has begun");
  }
  const TextFile file = read_text_file(path);
  Origin origin = origin_of(source, file);
  Value config = origin.config;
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
