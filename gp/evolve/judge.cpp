#include "gp/evolve/judge.hpp"

#include <cmath>

#include "gp/program/arithmetic.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

/// A game's NaN counts as the worst there is, so that programs can always be ranked.
double ranked(double value) {
  return std::isnan(value) ? -largest_number : std::clamp<double>(value, -largest_number, largest_number);
}

}  // namespace

Merit merit_of(std::span<const Outcome> outcomes) {
  Merit merit;
  for (const Outcome& outcome : outcomes) {
    merit.fitness += ranked(outcome.fitness);
    merit.score += ranked(outcome.score);
    for (int i = 0; i < 2; ++i) merit.behaviour[i] += sensed(outcome.behaviour[i]);
  }
  const auto count = static_cast<double>(outcomes.size());
  merit.fitness /= count;
  merit.score /= count;
  for (float& measure : merit.behaviour) measure /= static_cast<float>(count);
  return merit;
}

Judge::Judge(const Trial& trial, const Terms& terms, std::vector<Individual>& members)
    : trial_(trial),
      terms_(terms),
      members_(members),
      siblings_(members.size()),
      precedents_(terms.precedents.size()) {
  for (int i = 0; i < std::ssize(terms.precedents); ++i)
    precedents_.first_with(terms.precedents[i].fingerprint, i);
  // A window at a time, since compiled programs and outcomes take far more room than trees.
  const int episodes = static_cast<int>(trial.first.size() + trial.racing.size());
  const int window = std::clamp(1'000'000 / episodes, 1, 4096), count = static_cast<int>(members.size());
  for (int first = 0; first < count; first += window) judge(first, std::min(first + window, count));
}

void Judge::judge(int first, int last) {
  std::vector<Strategy> compiled(last - first);
  parallel_chunks(compiled.size(), 64, [&](std::size_t from, std::size_t to) {
    for (std::size_t i = from; i < to; ++i) compiled[i] = trial_.arena.compile(members_[first + i].program);
  });

  std::vector<int> players;
  std::vector<const Strategy*> strategies;
  std::vector<std::pair<int, const Merit*>> known;
  for (int member = first; member < last; ++member) {
    const Hash fingerprint = members_[member].fingerprint = compiled[member - first].fingerprint;
    if (const int twin = siblings_.first_with(fingerprint, member); twin != member) {
      known.emplace_back(member, &members_[twin].merit);
      continue;
    }
    ++distinct;
    if (const std::optional<int> precedent = precedents_.find(fingerprint)) {
      known.emplace_back(member, &terms_.precedents[*precedent].merit);
    } else {
      players.push_back(member);
      strategies.push_back(&compiled[member - first]);
    }
  }
  play(players, strategies);
  for (const auto& [member, merit] : known) members_[member].merit = *merit;
}

void Judge::play(const std::vector<int>& players, const std::vector<const Strategy*>& strategies) {
  const std::size_t few = trial_.first.size(), more = trial_.racing.size();
  const std::vector<Outcome> heats = counted(trial_.arena.play(strategies, trial_.first, Mode::training));
  const std::optional<double>& bar = terms_.racing_bar;

  std::vector<std::size_t> racers;
  std::vector<const Strategy*> racing_strategies;
  for (std::size_t i = 0; i < players.size(); ++i) {
    award(players[i], std::span(heats).subspan(i * few, few));
    if (more == 0 ||
        (bar && members_[players[i]].merit.fitness < *bar - trial_.racing_margin * std::abs(*bar)))
      continue;
    racers.push_back(i);
    racing_strategies.push_back(strategies[i]);
  }

  const std::vector<Outcome> finals =
      counted(trial_.arena.play(racing_strategies, trial_.racing, Mode::training));
  std::vector<Outcome> all(few + more);
  for (std::size_t i = 0; i < racers.size(); ++i) {
    std::copy_n(&finals[i * more], more, std::copy_n(&heats[racers[i] * few], few, all.begin()));
    award(players[racers[i]], all);
  }
}

std::vector<Outcome> Judge::counted(std::vector<Outcome> outcomes) {
  for (const Outcome& outcome : outcomes) ticks_simulated += outcome.ticks - outcome.skipped;
  return outcomes;
}

void Judge::award(int member, std::span<const Outcome> outcomes) {
  Merit& merit = members_[member].merit = merit_of(outcomes);
  if (!terms_.keep_cases) return;
  for (const Outcome& outcome : outcomes) merit.cases.push_back(static_cast<float>(ranked(outcome.fitness)));
}

}  // namespace gparcade
