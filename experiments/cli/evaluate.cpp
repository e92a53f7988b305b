#include <fmt/format.h>
#include <algorithm>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/outputs.hpp"
#include "experiments/cli/picking.hpp"
#include "experiments/evaluate/reevaluation.hpp"
#include "experiments/evaluate/wording.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/io/files.hpp"

namespace gparcade {
namespace {

/// Each `--level` adds to the list of levels.
Value with_levels(Value changes, const Invocation& invocation) {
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

void open_csv(std::optional<OutputFile>& csv, const Invocation& invocation) try {
  csv.emplace(*invocation.text("csv"));
} catch (const std::system_error& error) {
  throw InputError({"--csv"}, error.what());
}

/// Writes each episode for `--csv` and `--verbose`, as it is played.
class EpisodeLog {
 public:
  EpisodeLog(const Invocation& invocation, const std::vector<Lineup>& lineups)
      : labelled_(lineups.size() * lineups.front().players.size() > 1),
        has_levels_(std::ranges::any_of(
            lineups, [](const Lineup& lineup) { return level_count(lineup.players.front().arena()) > 1; })) {
    if (invocation.has("verbose")) listing_ = invocation.json() ? stderr : stdout;
    if (!invocation.has("csv")) return;
    claim_csv(*invocation.text("csv"), lineups);
    open_csv(csv_, invocation);
    std::string labels = labelled_ ? "player," : "";
    for (const Choice& choice : lineups.front().setting) labels += csv_field(choice.key) + ',';
    csv_->write(fmt::format("{}{}\n", labels, columns_of(lineups.front().players.front()).heading()));
  }

  void write(const Lineup& lineup, const Portion& portion) {
    std::string title = lineup.players[portion.player].name, labels = labelled_ ? csv_field(title) + ',' : "";
    for (const Choice& choice : lineup.setting) {
      title += fmt::format(", {}={}", choice.key, shown(choice.value));
      labels += csv_field(shown(choice.value)) + ',';
    }
    if (csv_) csv_->write(episode_rows(portion, columns_of(lineup.players[portion.player]), labels));
    if (listing_ != nullptr)
      fmt::print(listing_, "{}{}", portion.first == 0 ? title + ":\n" : "",
                 episode_lines(portion, lineup.players[portion.player].arena()));
  }

  void close() {
    if (csv_) csv_->close();
  }

 private:
  MeasureColumns columns_of(const Player& player) const {
    return {player.arena(), player.size(), episode_columns, has_levels_};
  }

  bool labelled_;
  bool has_levels_;
  std::optional<OutputFile> csv_;
  std::FILE* listing_ = nullptr;
};

void evaluate_comparison(const Invocation& invocation, int episodes) {
  if (invocation.operands.size() > 1)
    throw InputError(
        "a comparison is evaluated alone; to set one of its champions beside another player, name that run's "
        "folder");
  for (const auto option : {"verbose", "generation", "rank"})
    invocation.only(option, false, "for players, not for a comparison");
  const Value changes = with_levels(invocation.game_changes({"compare.measure"}), invocation);
  if (invocation.has("csv")) Outputs().claim(*invocation.text("csv"), output_kind::runs, "--csv");
  const std::vector<Reevaluation> results =
      reevaluate(invocation.operands[0], changes, episodes, invocation.seed(), invocation.catalog);
  if (invocation.has("csv")) {
    std::optional<OutputFile> csv;
    open_csv(csv, invocation);
    csv->write(reevaluations_csv(results));
    csv->close();
  }
  invocation.print((invocation.json() ? reevaluations_json : reevaluations_text)(results));
}

void evaluate_players(const Invocation& invocation) {
  const int episodes = invocation.integer("episodes", {1, max_episodes});
  const Seed seed = invocation.seed();
  if (std::ranges::any_of(invocation.operands, [](const std::string& operand) {
        return names_run(operand) && is_comparison_folder(operand);
      }))
    return evaluate_comparison(invocation, episodes);
  const std::vector<Lineup> lineups = load_lineups(
      player_sources(invocation), with_levels(invocation.game_changes(), invocation), invocation.catalog);
  EpisodeLog log(invocation, lineups);
  std::vector<Contest> contests;
  contests.reserve(lineups.size());
  for (const Lineup& lineup : lineups)
    contests.push_back(
        {lineup, evaluate(lineup.players, evaluation_seeds(lineup.players.front().arena(), seed, episodes),
                          [&](const Portion& portion) { log.write(lineup, portion); })});
  log.close();
  invocation.print((invocation.json() ? contests_json : contests_text)(contests, seed));
}

}  // namespace

Command evaluate_command() {
  return {"evaluate",
          "PLAYER...",
          "Plays fresh episodes and summarises them.\nSeveral players meet the same episodes. A list or "
          "range of a "
          "game's option gives a row for each value.\nFor a comparison's folder, it plays all the champions, "
          "and tests the variants.",
          picking_options({{"episodes", "N", "for each player", "1000"},
                           {"seed", "N", "of the first episode; the others follow from it", "1"},
                           {"csv", "FILE",
                            "writes a row for each episode, with its seed; for a comparison, for each run"},
                           {"verbose", "", "lists each episode, with its seed"}}),
          {"evaluate runs/snake-1 --episodes 10000 --csv episodes.csv", "evaluate runs/snake-1 runs/snake-2",
           "evaluate agent:forward --game platformer --set game.difficulty=1-3 --episodes 50",
           "evaluate runs/pacman-1 --level manor,palace,my-maze.txt",
           "evaluate runs/pacman-comparison-1 --level mazes/ --set compare.measure=pellets"},
          evaluate_players};
}

}  // namespace gparcade
