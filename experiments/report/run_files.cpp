#include "experiments/report/run_files.hpp"

#include <array>

#include "experiments/io/json.hpp"
#include "experiments/report/number_rows.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

/// Nothing for a key that is null, or that an older gparcade did not write.
template <class T>
std::optional<T> given(const Json& json, const char* key) {
  return json.contains(key) && !json.at(key).is_null() ? std::optional(json.at(key).get<T>()) : std::nullopt;
}

std::optional<Interval> interval_in(const Json& json) {
  const auto ends = given<std::array<double, 2>>(json, "ci95");
  return ends && ends->front() < ends->back() ? std::optional(Interval{ends->front(), ends->back()})
                                              : std::nullopt;
}

TestResult test_from(const Json& test) {
  TestResult result{.episodes = test.at("episodes"),
                    .mean = test.at("mean"),
                    .median = test.at("median"),
                    .range = {test.at("min"), test.at("max")},
                    .ci95 = interval_in(test),
                    .win_rate = given<double>(test, "win_rate")};
  for (const Json& level : test.value("levels", Json::array()))
    result.levels.push_back({level.at("level"), level.at("episodes"), level.at("mean"), interval_in(level),
                             given<double>(level, "win_rate")});
  const Json measures = test.value("measures", Json::object());
  for (const auto& [name, mean] : measures.items())
    if (mean.is_number()) result.measures.emplace_back(name, mean.get<double>());
  return result;
}

RunEnd end_from(const Json& summary) {
  const Json& champion = summary.at("champion");
  return {.stopped_by = summary.at("stopped_by"),
          .generations = summary.at("generations"),
          .individuals = summary.at("individuals"),
          .ticks_simulated = summary.at("ticks_simulated"),
          .champion_generation = champion.at("generation"),
          .champion_island = champion.at("island"),
          .unfinished_stage = given<std::string>(summary, "unfinished_stage"),
          .test_is_unseen = summary.at("test_is_unseen"),
          .test = test_from(summary.at("test"))};
}

}  // namespace

RunFiles::RunFiles(const std::filesystem::path& folder, const Language& language) : log(read_log(folder)) {
  if (exists(folder / champion_file)) {
    ProgramForms forms = read_program_forms(read_text_file(folder / champion_file), language);
    champion = std::move(forms.expanded);
    as_written = std::move(forms.as_written);
  }
  if (!exists(folder / summary_file)) return;
  end = read_json(folder / summary_file, end_from);
  read_number_rows(folder / test_file, {"score"}, [&](const NumberRow& row) {
    if (row[0]) test_scores.push_back(*row[0]);
  });
}

}  // namespace gparcade
