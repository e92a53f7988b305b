#include "experiments/compare/outline.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "experiments/config/sweep.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/setup/held_out.hpp"
#include "gp/play/levels.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

/// Whether all variants give the same answer.
template <class Question>
bool shared(const Design& design, Question ask) {
  const auto first = ask(design.variants.front().experiment);
  return std::ranges::all_of(design.variants,
                             [&](const Variant& variant) { return ask(variant.experiment) == first; });
}

std::string stops_of(const Experiment& experiment) {
  const Stop& stop = experiment.plan.stop;
  std::vector<std::string> stops;
  if (stop.generations) stops.push_back("after " + counted(*stop.generations, "generation"));
  if (stop.individuals)
    stops.push_back(fmt::format("with the generation that reaches {:.0f} individuals", *stop.individuals));
  if (stop.ticks)
    stops.push_back(fmt::format("with the generation that reaches {:.0f} ticks of training", *stop.ticks));
  if (stop.stalled)
    stops.push_back(fmt::format("after {} without a better champion", counted(*stop.stalled, "generation")));
  if (stop.seconds) stops.push_back(fmt::format("after {} s", *stop.seconds));
  if (stop.target) stops.push_back(fmt::format("at a validation score of {}", *stop.target));
  return fmt::format("{}", fmt::join(stops, " or "));
}

std::string programs_of(const Experiment& experiment) {
  return fmt::format("{} in a generation{}", counted(experiment.plan.first_programs(), "program"),
                     experiment.plan.grows() ? " at first" : "");
}

/// The game of the test.
std::string game_of(const Experiment& experiment) {
  return shown(test_game_of(experiment.settings.resolved()));
}

std::size_t test_episodes_of(const Experiment& experiment) {
  return experiment.plan.evaluation.test_seeds(experiment.test_arena()).size();
}

std::string test_note(const Design& design) {
  const Variant& first = design.variants.front();
  const auto is_unseen = [](const Variant& variant) { return variant.experiment.test_is_unseen; };
  if (!std::ranges::all_of(design.variants, is_unseen)) {
    if (first.measure == "score" && std::ranges::none_of(design.variants, [](const Variant& variant) {
          return variant.experiment.plan.evaluation.test_on || level_count(*variant.experiment.arena) > 1;
        }))
      return "On a deterministic level, a run's score is from the episode that it was trained on.";
    return result_note(first.measure,
                       "its test, which has a deterministic level that it was trained or chosen on");
  }
  if (!shared(design, test_episodes_of)) return result_note(first.measure, "unseen test episodes");
  const std::string episodes = counted(test_episodes_of(first.experiment), "unseen test episode");
  return result_note(first.measure,
                     shared(design, game_of) ? episodes + ", the same for all runs" : episodes);
}

std::string budget_of(const Design& design, int runs_at_once) {
  const Experiment& first = design.variants.front().experiment;
  std::string budget = shared(design, stops_of) ? "Each run stops " + stops_of(first)
                                                : "The variants share no budget: their stops differ";
  budget += shared(design, programs_of) ? fmt::format(", with {}.", programs_of(first))
                                        : ", and their populations differ in size.";
  if (design.timed())
    budget += fmt::format(" Each run has one thread, with up to {} at a time.", counted(runs_at_once, "run"));
  return budget;
}

std::vector<std::string> notes_on(const Design& design) {
  std::vector<std::string> notes{test_note(design)};
  if (!shared(design, game_of)) notes.emplace_back(other_games_note);
  if (!design.indispensable.empty())
    notes.push_back(
        fmt::format("No program can be built without {}.", fmt::join(design.indispensable, ", or without ")));
  return notes;
}

}  // namespace

Comparison outline_of(const Design& design, int runs_at_once) {
  Comparison comparison{.game = design.variants.front().experiment.arena->name,
                        .runs_each = design.keys.runs,
                        .budget = budget_of(design, runs_at_once),
                        .notes = notes_on(design),
                        .measure = design.variants.front().measure,
                        .ablation = design.ablation,
                        .baseline = design.baseline};
  for (const Variant& variant : design.variants)
    comparison.variants.push_back({.name = variant.name,
                                   .folder = variant_folder(comparison.variants.size()),
                                   .first_seed = variant.experiment.plan.seed,
                                   .labels = variant.labels,
                                   .whole = variant.whole});
  return comparison;
}

}  // namespace gparcade
