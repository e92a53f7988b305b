#include "experiments/evaluate/player.hpp"

#include <fmt/core.h>

#include "experiments/config/config.hpp"
#include "experiments/results/run_folder.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {
namespace {

constexpr std::string_view agent_prefix = "agent:";

Player load_agent(const std::string& source, const Value& config, const Catalog& catalog) {
  if (config.find("game.name") == nullptr)
    throw InputError(fmt::format("{} needs its game: add --game NAME", in_quotes(source)));
  Player player{source, Experiment(config, catalog)};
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

void name_game(const TextFile& file, Value& config) {
  if (config.find("game.name") != nullptr) return;
  const std::optional<std::string> game = game_named_in(file);
  if (!game)
    file.reject(1, "the program does not name its game: add --game NAME, or a first line `; game: NAME`");
  config.set("game.name", {.kind = Value::Kind::scalar, .text = *game, .place = {file.name, 1}});
}

}  // namespace

bool names_run(const std::string& source) {
  std::error_code ignored;
  return std::filesystem::is_directory(source, ignored);
}

bool names_agent(const std::string& source) { return lower_case(source).starts_with(agent_prefix); }

Strategy Player::strategy() const { return agent != nullptr ? Strategy{agent} : arena().compile(program); }

Player load_player(const std::string& source, const Value& changes, const Catalog& catalog) {
  if (names_agent(source)) return load_agent(source, changes, catalog);
  const std::filesystem::path path = source;
  const bool is_run = names_run(source);
  Value config = is_run ? stored_config(path) : Value{};
  // How it was trained has no bearing on how it plays.
  for (const auto key : {"stages", "population.prime"}) config.erase(key);
  overlay(config, changes);
  if (std::error_code ignored; is_run && !exists(path / champion_file, ignored))
    throw InputError({source}, "this folder has no champion.gp; name the folder of one run that has begun");

  const TextFile file = read_text_file(is_run ? path / champion_file : path);
  name_game(file, config);
  Player player{source, Experiment(config, catalog)};
  ProgramForms forms = read_program_forms(file, player.arena().language());
  player.program = std::move(forms.expanded);
  player.as_written = std::move(forms.as_written);
  return player;
}

}  // namespace gparcade
