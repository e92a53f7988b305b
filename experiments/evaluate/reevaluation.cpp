#include "experiments/evaluate/reevaluation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/evaluate/conditions.hpp"
#include "experiments/evaluate/evaluate.hpp"
#include "experiments/io/json.hpp"
#include "experiments/results/analysis.hpp"
#include "experiments/results/measure.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/runs_csv.hpp"
#include "experiments/results/wording.hpp"
#include "gp/play/levels.hpp"
#include "gp/support/counted.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

Player champion_of(const fs::path& run, const Value& changes, const Catalog& catalog) {
  Value all;
  const Value config = stored_config(run);
  if (const Value* test_on = config.find("evaluation.test_on"); test_on != nullptr && test_on->is_given())
    all.set("game", *test_on);
  overlay(all, changes);
  return load_player(run, all, catalog);
}

/// What the notes must say of the games that the variants played.
class Games {
 public:
  void add(const Player& player) {
    conditions_.insert(listed(conditions_of(player)));
    games_.insert(shown(*with_contents(player.game.settings).find("game")));
    deterministic_ = deterministic_ && !player.arena().has_chance;
  }

  std::vector<std::string> notes(const std::string& measure, int episodes, Seed seed) const {
    std::vector<std::string> notes{result_note(
        measure, deterministic_ ? "a deterministic game, whose levels may be those that it was trained on"
                                : fmt::format("{}, from seed {}", counted(episodes, "fresh episode"), seed))};
    if (games_.size() > 1)
      notes.emplace_back(other_games_note);
    else if (!conditions_.begin()->empty())
      notes.push_back(fmt::format("All play with {}.", *conditions_.begin()));
    return notes;
  }

 private:
  std::set<std::string> conditions_;
  std::set<std::string> games_;
  bool deterministic_ = true;
};

void replace_result(RunResult& run, const Player& champion, const MeasureFormula& measure, int episodes,
                    Seed seed) {
  const ScoreSummary summary =
      evaluate({&champion, 1}, evaluation_seeds(champion.arena(), seed, episodes), {}, {&measure, 1})
          .front()
          .summary;
  const auto measured =
      std::ranges::find(summary.measures, measure.text(), &std::pair<std::string, double>::first);
  run.test_mean = summary.mean;
  run.win_rate = summary.win_rate;
  run.measured = measure.text() == "score" ? summary.mean : measured->second;
  run.levels = summary.levels;
}

/// A list of levels is one value here.
Value with_levels_together(Value changes) {
  if (const Value* levels = changes.find("game.level"))
    changes.set("game.level", {.kind = Value::Kind::list, .items = {*levels}, .place = levels->place});
  return changes;
}

/// Finds the faults that it can before any episode is played.
void check(const fs::path& folder, const Comparison& stored, const std::vector<Alternative>& settings,
           const Catalog& catalog) {
  if (stored.runs_finished() == 0) throw InputError({folder}, "no run of this comparison has finished");
  for (const VariantResult& variant : stored.variants)
    for (const RunResult& run : variant.runs)
      if (!exists(folder / variant.run_folder(run.seed)))
        throw InputError({folder},
                         fmt::format("{} is missing, and with it a champion", variant.run_folder(run.seed)));
  const VariantResult& first = *std::ranges::find(
      stored.variants, false, [](const VariantResult& variant) { return variant.runs.empty(); });
  TwinCheck twins("results");
  for (const Alternative& one : settings)
    check_for_twin(twins, one.setting,
                   champion_of(folder / first.run_folder(first.runs.front().seed), one.changes, catalog));
}

}  // namespace

std::vector<Reevaluation> reevaluate(const fs::path& folder, const Value& changes, int episodes, Seed seed,
                                     const Catalog& catalog) {
  const Comparison stored = read_comparison(folder);
  const Value* other_measure = changes.find("compare.measure");
  const Value measure = other_measure != nullptr ? *other_measure : Value::scalar(stored.measure);
  const std::vector<Alternative> settings = alternatives_in(with_levels_together(changes));
  check(folder, stored, settings, catalog);

  std::vector<Reevaluation> all;
  for (const Alternative& one : settings) {
    Comparison comparison = stored;
    Games games;
    for (VariantResult& variant : comparison.variants) {
      for (RunResult& run : variant.runs) {
        const Player champion = champion_of(folder / variant.run_folder(run.seed), one.changes, catalog);
        const MeasureFormula formula = compared_measure(measure, champion.arena());
        replace_result(run, champion, formula, episodes, seed);
        comparison.measure = formula.text();
        games.add(champion);
      }
    }
    comparison.notes = games.notes(comparison.measure, episodes, seed);
    if (!stored.finished())
      comparison.notes.push_back(
          fmt::format("Only {} of {} runs have finished.", stored.runs_finished(), stored.runs_planned()));
    analyse(comparison);
    all.push_back({one.setting, std::move(comparison)});
  }
  return all;
}

std::string reevaluations_text(const std::vector<Reevaluation>& all) {
  std::string text;
  for (const Reevaluation& one : all)
    text += fmt::format("{}{}{}", text.empty() ? "" : "\n",
                        one.setting.empty() ? "" : fmt::format("With {}:\n", listed(one.setting)),
                        comparison_text(one.comparison));
  return text;
}

std::string reevaluations_json(const std::vector<Reevaluation>& all) {
  Json results = Json::array();
  for (const auto& [setting, comparison] : all) {
    results.push_back(Json::parse(comparison_json(comparison)));
    for (const Choice& choice : setting) results.back()["setting"][choice.key] = shown(choice.value);
  }
  return json_text(results.size() == 1 ? results.front() : results);
}

std::string reevaluations_csv(const std::vector<Reevaluation>& all) {
  Comparison joined{.measure = all.front().comparison.measure};
  for (const auto& [setting, comparison] : all) {
    for (VariantResult variant : comparison.variants) {
      for (const Choice& choice : setting)
        variant.labels.push_back({"played." + choice.key, shown(choice.value)});
      joined.variants.push_back(std::move(variant));
    }
  }
  return runs_csv(joined);
}

}  // namespace gparcade
