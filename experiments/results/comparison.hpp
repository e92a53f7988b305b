#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "experiments/statistics/level_score.hpp"
#include "gp/support/random.hpp"

namespace gparcade {

constexpr double significance_level = 0.05;
constexpr std::size_t max_compared_runs = 100'000;
constexpr auto comparison_file = "comparison.json";
constexpr auto runs_file = "runs.csv";

/// A finished run of a variant.
struct RunResult {
  Seed seed = 0;
  double test_mean = 0;
  std::optional<double> win_rate;  ///< None for a game that cannot be won.
  int nodes = 0;                   ///< Of the champion.
  int depth = 0;
  int generations = 0;
  std::int64_t individuals = 0;
  std::int64_t ticks_simulated = 0;
  double seconds = 0;
  bool trained_on_game = true;     ///< False if it ended within a stage.
  double measured = test_mean;     ///< The mean of the comparison's measure.
  std::vector<LevelScore> levels;  ///< Only where the test has several.

  bool succeeded() const { return win_rate && *win_rate >= 0.5; }
};

/// Of what was measured in a variant's runs.
struct VariantSummary {
  double mean = 0;
  double median = 0;
  std::optional<Interval> ci95;  ///< Of the mean. One run gives none.
  std::optional<double> success_rate;
  std::optional<Interval> success_ci95;
  double nodes = 0;  ///< The median. The costs below are the means for one run.
  double individuals = 0;
  double ticks_simulated = 0;
  double seconds = 0;
  std::optional<double> worth;  ///< In an ablation, the mean that is lost without the primitive.
  std::optional<Interval> worth_ci95;
  std::vector<LevelScore> levels;  ///< Means and intervals over the runs, of the score.
};

/// A column of runs.csv, such as a grid's key, and a variant's entry in it.
struct GridLabel {
  std::string column;
  std::string text;
};

struct VariantResult {
  std::string name;    ///< The user's text: escape it.
  std::string folder;  ///< Within the comparison's folder.
  Seed first_seed = 0;
  std::vector<GridLabel> labels;
  std::optional<std::size_t> whole;  ///< In an ablation, the variant from which this one drops a primitive.
  std::vector<RunResult> runs;       ///< Those that have finished, by seed.
  std::optional<VariantSummary> summary;  ///< None before the first run finishes.

  /// Within the comparison's folder. It does not exist before its run starts.
  std::string run_folder(Seed seed) const { return folder + "/seed-" + std::to_string(seed); }
};

/// The test of two variants, which are named by their indices.
struct PairResult {
  std::size_t a = 0;
  std::size_t b = 0;
  double p = 1;
  double p_holm = 1;
  double a12 = 0.5;
  std::string conclusion;  ///< One plain sentence. It holds the variants' names.

  bool significant() const { return p_holm < significance_level; }
};

/// What a comparison set out to do, and what it has found so far.
struct Comparison {
  std::string game;
  int runs_each = 0;
  std::string budget;              ///< A sentence on what each run could spend.
  std::vector<std::string> notes;  ///< Sentences on how to read the results.
  std::string measure = "score";   ///< The formula that is tested.
  bool ablation = false;
  std::optional<std::size_t> baseline;  ///< If there is one, it is the `a` of every pair.
  std::vector<VariantResult> variants;
  std::vector<PairResult> pairs;  ///< Of the variants that have a finished run.

  std::size_t runs_planned() const { return variants.size() * runs_each; }
  std::size_t runs_finished() const {
    std::size_t count = 0;
    for (const VariantResult& variant : variants) count += variant.runs.size();
    return count;
  }
  bool finished() const { return runs_finished() == runs_planned(); }
};

/// Folders are numbered, so that no variant's name ever chooses a path.
inline std::string variant_folder(std::size_t index) { return "variant-" + std::to_string(index + 1); }

bool is_comparison_folder(const std::filesystem::path& folder);

/// Reads a comparison, finished or not, and works out the statistics of the runs that have finished.
Comparison read_comparison(const std::filesystem::path& folder);
/// Only what it set out to do: no runs and no statistics.
Comparison read_comparison_outline(const std::filesystem::path& folder);
/// The text of summary.json, by the folder of its run.
using RunSummaries = std::map<std::string, std::string>;

/// Fills in the runs of an outline that have finished, and their statistics.
void read_runs(const std::filesystem::path& folder, Comparison& comparison, const RunSummaries& told = {});
/// Nothing if the run has not finished.
std::optional<RunResult> read_run_result(const std::filesystem::path& run_folder, Seed seed,
                                         const std::string& measure = "score");

/// The text of comparison.json. It holds no clock times, so it repeats byte for byte.
std::string comparison_json(const Comparison& comparison);

}  // namespace gparcade
