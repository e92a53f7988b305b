#include "gp/evolve/evaluation/validation.hpp"

#include <cmath>

#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

/// An eighth, but enough to tell a spread by, and some of each level.
std::size_t first_few_of(const Evaluation& evaluation, const Arena& arena) {
  const int few = std::max({12, evaluation.validation_episodes / 8, level_count(arena)});
  return evaluation.halves && arena.has_chance && 2 * few <= evaluation.validation_episodes ? few : 0;
}

}  // namespace

Validation::Validation(const Evaluation& evaluation, const Criteria& criteria, const Arena& game)
    : Validation(criteria, evaluation.validation_arena(game),
                 evaluation.validation_seeds(evaluation.validation_arena(game)),
                 first_few_of(evaluation, evaluation.validation_arena(game))) {}

Validation::Validation(const Criteria& criteria, const Arena& arena, std::span<const Seed> seeds,
                       std::size_t first_few)
    : criteria_(criteria),
      arena_(arena),
      first_few_({seeds.begin(), seeds.begin() + static_cast<std::ptrdiff_t>(first_few)},
                 Episodes::Starts::keep),
      rest_({seeds.begin() + static_cast<std::ptrdiff_t>(first_few), seeds.end()}, Episodes::Starts::keep) {}

std::optional<Merit> Validation::merit_of(Tree program, std::optional<double> to_beat) const {
  const Strategy strategy = arena_.compile(program);
  std::vector<Outcome> outcomes = arena_.play(std::array{&strategy}, first_few_, Mode::scoring);
  if (to_beat && !outcomes.empty() && falls_short(outcomes, program, *to_beat)) return std::nullopt;
  const std::vector<Outcome> more = arena_.play(std::array{&strategy}, rest_, Mode::scoring);
  outcomes.insert(outcomes.end(), more.begin(), more.end());
  Merit merit = criteria_.merit_of(outcomes, program);
  merit.cases.clear();
  return merit;
}

bool Validation::falls_short(std::span<const Outcome> outcomes, Tree program, double to_beat) const {
  constexpr double standard_errors = 2.5;
  const double mean = criteria_.merit_of(outcomes, program).fitness,
               count = static_cast<double>(outcomes.size());
  double squares = 0;
  for (const Outcome& outcome : outcomes) {
    const double deviation = criteria_.merit_of({&outcome, 1}, program).fitness - mean;
    squares += deviation * deviation;
  }
  return mean + standard_errors * std::sqrt(squares / (count - 1) / count) < to_beat;
}

}  // namespace gparcade
