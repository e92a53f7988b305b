#include <fmt/core.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/outputs.hpp"
#include "experiments/cli/picking.hpp"
#include "experiments/evaluate/wording.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"

namespace gparcade {
namespace {

/// Each `--level` adds to the list of levels.
Value changes_of(const Invocation& invocation) {
  Value changes = invocation.game_changes();
  if (!invocation.has("level")) return changes;
  Value levels{.kind = Value::Kind::list, .place = {"--level"}};
  for (const std::string& text : invocation.options.at("level"))
    for (Value& level :
         alternatives({"game.level", {.kind = Value::Kind::scalar, .text = text, .place = levels.place}}))
      levels.items.push_back(std::move(level));
  changes.set("game.level", std::move(levels));
  return changes;
}

void claim_csv(const std::filesystem::path& csv, const std::vector<Lineup>& lineups) {
  Outputs outputs;
  for (const Lineup& lineup : lineups)
    for (const Player& player : lineup.players) outputs.protect(player);
  outputs.claim(csv, output_kind::episodes, "--csv");
}

/// Writes each episode for `--csv` and `--verbose`, as it is played.
class EpisodeLog {
 public:
  EpisodeLog(const Invocation& invocation, const std::vector<Lineup>& lineups)
      : labelled_(lineups.size() * lineups.front().players.size() > 1) {
    if (invocation.has("verbose")) listing_ = invocation.json() ? stderr : stdout;
    if (!invocation.has("csv")) return;
    claim_csv(*invocation.text("csv"), lineups);
    try {
      csv_.emplace(*invocation.text("csv"));
    } catch (const std::system_error& error) {
      throw InputError({"--csv"}, error.what());
    }
    std::string labels = labelled_ ? "player," : "";
    for (const Choice& choice : lineups.front().setting) labels += csv_field(choice.key) + ',';
    csv_->write(fmt::format("{}{}\n", labels, episode_columns));
  }

  void write(const Lineup& lineup, const Portion& portion) {
    std::string title = lineup.players[portion.player].name, labels = labelled_ ? csv_field(title) + ',' : "";
    for (const Choice& choice : lineup.setting) {
      title += fmt::format(", {}={}", choice.key, shown(choice.value));
      labels += csv_field(shown(choice.value)) + ',';
    }
    if (csv_) csv_->write(episode_rows(portion, labels));
    if (listing_ != nullptr)
      fmt::print(listing_, "{}{}", portion.first == 0 ? title + ":\n" : "", episode_lines(portion));
  }

  void close() {
    if (csv_) csv_->close();
  }

 private:
  bool labelled_;
  std::optional<OutputFile> csv_;
  std::FILE* listing_ = nullptr;
};

void evaluate_players(const Invocation& invocation) {
  const std::vector<Seed> seeds =
      evaluation_seeds(invocation.seed(), invocation.integer("episodes", {1, max_episodes}));
  const std::vector<Lineup> lineups =
      load_lineups(player_sources(invocation), changes_of(invocation), invocation.catalog);
  EpisodeLog log(invocation, lineups);
  std::vector<Contest> contests;
  contests.reserve(lineups.size());
  for (const Lineup& lineup : lineups)
    contests.push_back({lineup, evaluate(lineup.players, seeds,
                                         [&](const Portion& portion) { log.write(lineup, portion); })});
  log.close();
  fmt::print("{}", (invocation.json() ? contests_json : contests_text)(contests, invocation.seed()));
}

}  // namespace

Command evaluate_command() {
  return {"evaluate",
          "PLAYER...",
          "Plays fresh episodes and summarises them.\nSeveral players meet the same episodes. A list or "
          "range of a "
          "game's option gives a row for each value.",
          picking_options({{"episodes", "N", "for each player", "1000"},
                           {"seed", "N", "of the first episode; the others follow from it", "1"},
                           {"csv", "FILE", "writes a row for each episode, with its seed"},
                           {"verbose", "", "lists each episode, with its seed"}}),
          {"evaluate runs/snake-1 --episodes 10000 --csv episodes.csv", "evaluate runs/snake-1 runs/snake-2",
           "evaluate agent:forward --game platformer --set game.difficulty=1-3 --episodes 50",
           "evaluate runs/pacman-1 --level manor,palace,my-maze.txt"},
          evaluate_players};
}

}  // namespace gparcade
