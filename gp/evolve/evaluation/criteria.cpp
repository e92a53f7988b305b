#include "gp/evolve/evaluation/criteria.hpp"

#include <fmt/format.h>

#include "gp/game/formula_reader.hpp"
#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

ProgramSize size_of(Tree program) { return {program.size(), depth_of(program)}; }

BehaviourAxis axis_of(const MeasureFormula& formula, const Manual& manual) {
  const NamedMeasure* const measure = formula.lone_measure();
  if (measure == nullptr || measure->source != NamedMeasure::Source::behaviour) return {formula.text()};
  return {formula.text(), manual.behaviours[measure->index].range};
}

void reject_repeats(const std::vector<MeasureFormula>& formulas, const Settings& settings,
                    std::string_view key) {
  for (const MeasureFormula& formula : formulas)
    if (std::ranges::count(formulas, formula.text(), &MeasureFormula::text) > 1)
      settings.reject(key, in_quotes(formula.text()) + " is given twice");
}

}  // namespace

Criteria::Criteria(Settings& settings, const Manual& manual)
    : fitness(read_formula(settings, "fitness", manual,
                           "a formula over measures, whose mean is maximised; null is the game's own")),
      objectives(read_formulas(settings, "objectives", manual,
                               "formulas for nsga2, each maximised; null is [fitness, -nodes]")),
      behaviours(read_formulas(settings, "behaviours", manual,
                               "two formulas for map-elites; null is the game's two")),
      has_own_objectives(!objectives.empty()),
      keeps_objectives_(has_own_objectives) {
  reject_repeats(objectives, settings, "objectives");
  reject_repeats(behaviours, settings, "behaviours");
  if (!has_own_objectives)
    objectives = parse_formulas("fitness, -nodes", measures_of(manual), {}, "objectives");
  if (!behaviours.empty() && behaviours.size() != 2)
    settings.reject("behaviours",
                    fmt::format("a map has two behaviours, but there are {}", behaviours.size()));

  for (const MeasureFormula& formula : behaviours) axes.push_back(axis_of(formula, manual));
  if (behaviours.empty())
    for (const Behaviour& own : manual.behaviours) axes.push_back({own.name, own.range});

  const auto is_mixed = [](const MeasureFormula& formula) {
    return formula.reads_program() && formula.reads_episode();
  };
  depends_on_size_ = (fitness && fitness->reads_program()) || std::ranges::any_of(objectives, is_mixed) ||
                     std::ranges::any_of(behaviours, &MeasureFormula::reads_program);
}

void Criteria::provide(const SelectionNeeds& needs) {
  keeps_cases_ = keeps_cases_ || needs.cases;
  keeps_objectives_ = keeps_objectives_ || needs.objectives;
}

Merit Criteria::merit_of(std::span<const Outcome> outcomes, Tree program) const {
  const ProgramSize size = size_of(program);
  Merit merit;
  if (keeps_cases_) merit.cases.reserve(outcomes.size());
  if (keeps_objectives_) merit.objectives.resize(objectives.size());
  for (Outcome outcome : outcomes) {
    // In the other formulas, `fitness` is this one's value.
    outcome.fitness = fitness ? (*fitness)(outcome, size) : rankable(outcome.fitness);
    merit.fitness += outcome.fitness;
    merit.score += rankable(outcome.score);
    merit.ticks += static_cast<float>(outcome.ticks);
    for (int i = 0; i < 2; ++i)
      merit.behaviour[i] += behaviours.empty() ? sensed(outcome.behaviour[i])
                                               : static_cast<float>(behaviours[i](outcome, size));
    if (keeps_cases_) merit.cases.push_back(static_cast<float>(outcome.fitness));
    for (std::size_t i = 0; i < merit.objectives.size(); ++i)
      merit.objectives[i] += objectives[i](outcome, size);
  }
  const auto count = static_cast<double>(outcomes.size());
  merit.fitness /= count;
  merit.score /= count;
  merit.ticks /= static_cast<float>(count);
  for (float& behaviour : merit.behaviour) behaviour /= static_cast<float>(count);
  for (double& objective : merit.objectives) objective /= count;
  return merit;
}

void add_round(Merit& merit, const Merit& as_many_again) {
  const auto average = [](auto& mean, auto other) { mean = (mean + other) / 2; };
  average(merit.fitness, as_many_again.fitness);
  average(merit.score, as_many_again.score);
  average(merit.ticks, as_many_again.ticks);
  for (int i = 0; i < 2; ++i) average(merit.behaviour[i], as_many_again.behaviour[i]);
  for (std::size_t i = 0; i < merit.objectives.size(); ++i)
    average(merit.objectives[i], as_many_again.objectives[i]);
  merit.cases.insert(merit.cases.end(), as_many_again.cases.begin(), as_many_again.cases.end());
  ++merit.round;
}

void Criteria::measure_size(Merit& merit, Tree program) const {
  for (std::size_t i = 0; i < merit.objectives.size(); ++i)
    if (!objectives[i].reads_episode()) merit.objectives[i] = objectives[i]({}, size_of(program));
}

Hash Criteria::fingerprint(Hash of_play, Tree program) const {
  return depends_on_size_ ? of_play ^ hash_word(program.size() << 16 | depth_of(program)) : of_play;
}

}  // namespace gparcade
