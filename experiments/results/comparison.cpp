#include "experiments/results/comparison.hpp"

#include <fmt/format.h>

#include "experiments/io/json.hpp"
#include "experiments/results/analysis.hpp"
#include "experiments/results/own_stops.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/results/runs_csv.hpp"
#include "gp/support/text.hpp"

namespace gparcade {
namespace {

constexpr int format = 1;

std::optional<double> optional_number(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional<double>(json);
}

std::vector<LevelScore> levels_from(const Json& test) {
  std::vector<LevelScore> levels;
  for (const Json& level : test.value("levels", Json::array()))
    levels.push_back({.level = level.at("level"),
                      .episodes = level.at("episodes"),
                      .mean = level.at("mean"),
                      .win_rate = optional_number(level.at("win_rate"))});
  return levels;
}

double measured_in(const Json& test, const std::string& measure, const Place& place) {
  if (measure == "score") return test.at("mean");
  if (!test.contains("measures") || !test.at("measures").contains(measure))
    throw InputError(place,
                     fmt::format("this run did not measure {}; to test another measure, use `evaluate` with "
                                 "--set compare.measure=",
                                 in_quotes(measure)));
  return test.at("measures").at(measure);
}

RunResult run_from(const Json& summary, Seed seed, const std::string& measure, const Place& place) {
  const Json &test = summary.at("test"), &champion = summary.at("champion");
  return {.seed = seed,
          .test_mean = test.at("mean"),
          .win_rate = optional_number(test.at("win_rate")),
          .nodes = champion.at("nodes"),
          .depth = champion.at("depth"),
          .generations = summary.at("generations"),
          .individuals = summary.at("individuals"),
          .ticks_simulated = summary.at("ticks_simulated"),
          .seconds = summary.at("seconds"),
          .trained_on_game = summary.value("unfinished_stage", Json()).is_null(),
          .measured = measured_in(test, measure, place),
          .levels = levels_from(test)};
}

Comparison outline_from(const Json& json, const Place& place) {
  if (json.at("format") != format) throw InputError(place, "a newer gparcade wrote this comparison");
  Comparison comparison{.game = json.at("game"),
                        .runs_each = json.at("runs_each"),
                        .budget = json.at("budget"),
                        .notes = json.at("notes"),
                        .measure = json.value("measure", "score"),
                        .ablation = json.at("ablation")};
  for (const Json& variant : json.at("variants")) {
    if (variant.at("name") == json.at("baseline")) comparison.baseline = comparison.variants.size();
    comparison.variants.push_back({.name = variant.at("name"),
                                   .folder = variant_folder(comparison.variants.size()),
                                   .first_seed = variant.at("first_seed")});
    // An ablation without a grid has one whole variant, which is its baseline.
    const Json whole = variant.value("whole", comparison.ablation ? json.at("baseline") : Json());
    for (std::size_t i = 0; i + 1 < comparison.variants.size(); ++i)
      if (whole == comparison.variants[i].name) comparison.variants.back().whole = i;
    const Json labels = variant.value("labels", Json::object());
    for (const auto& label : labels.items())
      comparison.variants.back().labels.push_back({label.key(), label.value()});
  }
  if (comparison.variants.empty() || comparison.runs_each < 1 ||
      comparison.runs_planned() > max_compared_runs)
    throw InputError(place, "this file is damaged: its number of runs is out of range");
  return comparison;
}

Json json_of(const VariantResult& variant, const Comparison& comparison) {
  const auto known = [&](auto VariantSummary::*field) {
    return variant.summary ? json_or_null(std::optional((*variant.summary).*field)) : Json();
  };
  Json json{{"name", variant.name},
            {"runs", variant.runs.size()},
            {"mean", known(&VariantSummary::mean)},
            {"median", known(&VariantSummary::median)},
            {"ci95", known(&VariantSummary::ci95)},
            {"success_rate", known(&VariantSummary::success_rate)},
            {"success_ci95", known(&VariantSummary::success_ci95)},
            {"nodes", known(&VariantSummary::nodes)},
            {"individuals", known(&VariantSummary::individuals)},
            {"ticks_simulated", known(&VariantSummary::ticks_simulated)}};
  if (comparison.ablation) {
    json["whole"] = variant.whole ? Json(comparison.variants[*variant.whole].name) : Json();
    json["worth"] = known(&VariantSummary::worth);
    json["worth_ci95"] = known(&VariantSummary::worth_ci95);
  }
  for (const auto& [column, text] : variant.labels) json["labels"][column] = text;
  if (variant.summary && !variant.summary->levels.empty()) json["levels"] = variant.summary->levels;
  json["first_seed"] = variant.first_seed;
  for (int run = 0; run < comparison.runs_each; ++run)
    json["run_folders"].push_back(variant.run_folder(variant.first_seed + run));
  return json;
}

/// A run whose folder is gone, as from a copy that was made small, is still in `listed`.
void gather_runs(const std::filesystem::path& folder, Comparison& comparison, const ListedRuns& listed,
                 const RunSummaries& told = {}) {
  for (VariantResult& variant : comparison.variants) {
    variant.runs.clear();
    for (int run = 0; run < comparison.runs_each; ++run) {
      const Seed seed = variant.first_seed + run;
      const std::string own = variant.run_folder(seed);
      if (told.contains(own))
        variant.runs.push_back(
            run_from(Json::parse(told.at(own)), seed, comparison.measure, {folder / own / summary_file}));
      else if (const auto result = read_run_result(folder / own, seed, comparison.measure))
        variant.runs.push_back(*result);
      else if (listed.contains(own) && !exists(folder / own))
        variant.runs.push_back(listed.at(own));
    }
  }
  analyse(comparison);
}

}  // namespace

bool is_comparison_folder(const std::filesystem::path& folder) { return exists(folder / comparison_file); }

Comparison read_comparison_outline(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / comparison_file;
  return read_json(path, [&](const Json& json) { return outline_from(json, {path.string()}); });
}

std::optional<RunResult> read_run_result(const std::filesystem::path& run_folder, Seed seed,
                                         const std::string& measure) {
  const std::filesystem::path path = run_folder / summary_file;
  if (!exists(path)) return std::nullopt;
  return read_json(path,
                   [&](const Json& summary) { return run_from(summary, seed, measure, {path.string()}); });
}

void read_runs(const std::filesystem::path& folder, Comparison& comparison, const RunSummaries& told) {
  gather_runs(folder, comparison, {}, told);
}

Comparison read_comparison(const std::filesystem::path& folder) {
  Comparison comparison = read_comparison_outline(folder);
  gather_runs(folder, comparison, read_runs_csv(folder / runs_file));
  reject_runs_with_other_stops(folder, comparison);
  return comparison;
}

std::string comparison_json(const Comparison& comparison) {
  const auto name = [&](std::size_t index) { return comparison.variants[index].name; };
  Json json{{"format", format},
            {"game", comparison.game},
            {"finished", comparison.finished()},
            {"runs_each", comparison.runs_each},
            {"budget", comparison.budget},
            {"notes", comparison.notes},
            {"measure", comparison.measure},
            {"ablation", comparison.ablation},
            {"baseline", comparison.baseline ? Json(name(*comparison.baseline)) : Json()},
            {"variants", Json::array()},
            {"pairs", Json::array()}};
  for (const VariantResult& variant : comparison.variants)
    json["variants"].push_back(json_of(variant, comparison));
  for (const PairResult& pair : comparison.pairs)
    json["pairs"].push_back({{"a", name(pair.a)},
                             {"b", name(pair.b)},
                             {"p", pair.p},
                             {"p_holm", pair.p_holm},
                             {"a12", pair.a12},
                             {"conclusion", pair.conclusion}});
  return json_text(json);
}

}  // namespace gparcade
