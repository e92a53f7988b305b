#include "experiments/setup/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "experiments/config/config.hpp"
#include "experiments/setup/game_setup.hpp"
#include "experiments/setup/held_out.hpp"
#include "experiments/setup/level_list.hpp"
#include "gp/evolve/textbook.hpp"
#include "gp/game/formula_reader.hpp"

namespace gparcade {
namespace {

constexpr std::size_t max_stages = 100;
constexpr std::size_t max_game_values = max_listed_levels + 1000;

/// Each stage's game starts as the run's own.
Value prepared(Value config) {
  config.erase("compare");
  complete_tuned_parts(config);
  const Value *stages = config.find("stages"), *game = config.find("game");
  if (stages == nullptr || game == nullptr || stages->kind != Value::Kind::map) return config;
  if (stages->items.size() > max_stages)
    throw InputError(stages->place, fmt::format("stages: there are more than {} stages", max_stages));
  // A game's options are few, so this refuses only what would fail later, after a hundred copies.
  if (values_in(*game) > max_game_values)
    throw InputError(game->place, fmt::format("game: it has more than {} values", max_game_values));
  Value filled = *stages;
  for (Value& stage : filled.items) {
    Value own{.kind = Value::Kind::map, .place = stage.place};
    own.set("game", *game);
    overlay(own, stage);
    stage.set("", own);
  }
  config.set("stages", filled);
  return config;
}

std::shared_ptr<const Arena> open_arena(Settings& settings, const std::string& key, const Catalog& catalog) {
  std::unique_ptr<Arena> arena = open_game(settings, key, catalog);
  add_evolved_functions(settings, arena->manual.language);
  return arena;
}

/// Where ticks are dear, a run has thousands of episodes in all, and not millions. Small steps then pay best.
const Arena& scaled_to(const Arena& arena, Settings& settings) {
  if (!arena.dear_ticks) return arena;
  settings.suggest("population.size", "160");
  settings.suggest("variation.tune", "0.25");
  settings.suggest("variation.term", "0.3");
  settings.suggest("islands.count", "1");
  settings.suggest("evaluation.validation_episodes", "80");
  settings.suggest("evaluation.test_episodes", "100");
  return arena;
}

std::vector<Stage> read_stages(Settings& settings, const Arena& final_arena, const Catalog& catalog) {
  const Value& named =
      settings.structure("stages", "a map of names to {game: {OPTIONS}, fitness: F, generations: N}",
                         "easier games to train on first, in order");
  if (named.kind != Value::Kind::map && named.kind != Value::Kind::null)
    settings.reject("stages", "expected a map of named stages");
  // The stages' keys then come in the order in which they are read, however they were given.
  if (!named.items.empty()) settings.resolve("stages", {.kind = Value::Kind::map});
  std::vector<Stage> stages;
  for (const Value& item : named.items) {
    const std::string key = "stages." + item.key;
    stages.emplace_back(settings.section(key), open_arena(settings, key + ".game", catalog));
    if (stages.back().arena->name != final_arena.name)
      settings.reject(key + ".game.name", "a stage must be of the same game");
    settings.section(key).reject_unknown_keys();
  }
  return stages;
}

void note_idle_keys_of_evaluation(Settings keys, const Plan& plan, const Arena& arena) {
  constexpr auto deterministic = "in a deterministic game";
  if (!plan.evaluation.validation_arena(arena).has_chance)
    keys.without_effect({"validation_episodes"}, deterministic);
  if (!arena.has_chance &&
      std::ranges::none_of(plan.stages, [](const Stage& stage) { return stage.arena->has_chance; }))
    keys.without_effect({"episodes", "racing_episodes", "racing_percentile", "racing_margin"}, deterministic);
  if (plan.evaluation.halves) keys.without_effect({"racing_episodes"}, "while evaluation.episodes is auto");
  if (plan.evaluation.racing_episodes == 0 || plan.criteria.keeps_cases())
    keys.without_effect({"racing_percentile", "racing_margin"}, plan.evaluation.racing_episodes > 0
                                                                    ? "where selection looks at every episode"
                                                                    : "without racing episodes");
  if (plan.evaluation.finalists >= plan.migration.count)
    keys.without_effect({"finalists"}, "beyond the number of islands");
}

}  // namespace

Output::Output(Settings output)
    : report(output.flag("report", true, "end by writing report.html")),
      checkpoints(
          output.flag("checkpoints", true, "save the run as it goes; without them, `resume` starts over")),
      champions(
          output.flag("champions", false, "print the best program every `islands.interval` generations")),
      hall_of_fame(output.integer(
          "hall_of_fame", 10, {0, 1000},
          "how many of the best programs on validation are kept, no two running the same code")) {}

Experiment::Experiment(const Value& config, const Catalog& catalog)
    : settings(prepared(config)),
      arena(open_arena(settings, "game", catalog)),
      plan(settings, scaled_to(*arena, settings), catalog.methods()),
      output(settings.section("output")),
      reported(read_formulas(settings, "output.measures", arena->manual,
                             "formulas over measures, whose means in the test go in summary.json")),
      callbacks(catalog.callbacks()) {
  plan.stages = read_stages(settings, *arena, catalog);
  test_is_unseen = read_held_out_games(settings, *arena, catalog, plan);
  settings.reject_unknown_keys();
  settings.without_effect({"output"}, "on the search");
  note_idle_keys_of_evaluation(settings.section("evaluation"), plan, *arena);
}

}  // namespace gparcade
