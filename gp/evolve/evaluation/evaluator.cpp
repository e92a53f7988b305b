#include "gp/evolve/evaluation/evaluator.hpp"

#include <cmath>

#include "gp/program/arithmetic.hpp"
#include "gp/support/hash_index.hpp"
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

void Evaluator::enter(std::vector<Individual>& members, const Terms& terms, Bulletin& news) {
  constexpr std::size_t programs_per_task = 64, most_outcomes = 1'000'000;
  const std::size_t batch =
      std::min(full_batch, most_outcomes / (episodes_.first.size() + episodes_.racing.size()));
  HashIndex siblings(members.size()), precedents(terms.precedents.size());
  for (int i = 0; i < std::ssize(terms.precedents); ++i)
    precedents.first_with(terms.precedents[i].fingerprint, i);

  double distinct = 0;
  std::vector<Strategy> compiled;
  for (std::size_t first = 0; first < members.size(); first += compiled.size()) {
    compiled.resize(std::min(programs_per_task * tasks_in_a_wave(), members.size() - first));
    parallel_chunks(compiled.size(), programs_per_task, [&](std::size_t from, std::size_t to) {
      for (std::size_t i = from; i < to; ++i) {
        compiled[i] = episodes_.arena.compile(members[first + i].program);
        siblings.expect(members[first + i].fingerprint = compiled[i].fingerprint);
      }
    });

    for (int index = static_cast<int>(first); Strategy & strategy : compiled) {
      Individual& member = members[index];
      const int twin = siblings.first_with(member.fingerprint, index);
      const bool is_first = twin == index++;
      distinct += is_first ? 1 : 0;
      if (!is_first)
        twins_.push_back({&member.merit, &members[twin].merit});
      else if (const std::optional<int> precedent = precedents.find(member.fingerprint))
        member.merit = terms.precedents[*precedent].merit;
      else
        waiting_.push_back({std::move(strategy), &member.merit, terms.racing_bar, &news});
      if (waiting_.size() == batch) finish();
    }
  }
  news.diversity = distinct / static_cast<double>(members.size());
}

void Evaluator::finish() {
  const std::size_t few = episodes_.first.size(), more = episodes_.racing.size();
  std::vector<const Player*> everyone, racers;
  everyone.reserve(waiting_.size());
  for (const Player& player : waiting_) everyone.push_back(&player);

  const std::vector<Outcome> heats = play(everyone, episodes_.first);
  const auto heats_of = [&](const Player* player) {
    return std::span(heats).subspan((player - waiting_.data()) * few, few);
  };
  for (const Player* player : everyone) {
    award(*player, heats_of(player));
    if (more > 0 && is_in_the_running(*player)) racers.push_back(player);
  }

  const std::vector<Outcome> finals = play(racers, episodes_.racing);
  std::vector<Outcome> all(few + more);
  for (std::size_t i = 0; i < racers.size(); ++i) {
    std::copy_n(&finals[i * more], more, std::ranges::copy(heats_of(racers[i]), all.begin()).out);
    award(*racers[i], all);
  }

  for (const auto& [merit, original] : twins_) *merit = *original;
  waiting_.clear();
  twins_.clear();
}

std::vector<Outcome> Evaluator::play(const std::vector<const Player*>& players,
                                     const Episodes& episodes) const {
  std::vector<const Strategy*> strategies;
  strategies.reserve(players.size());
  for (const Player* player : players) strategies.push_back(&player->strategy);
  std::vector<Outcome> outcomes = episodes_.arena.play(strategies, episodes, Mode::training);
  for (std::size_t i = 0; i < players.size(); ++i)
    for (const Outcome& outcome : std::span(outcomes).subspan(i * episodes.size(), episodes.size()))
      players[i]->news->ticks_simulated += outcome.ticks - outcome.skipped;
  return outcomes;
}

void Evaluator::award(const Player& player, std::span<const Outcome> outcomes) const {
  Merit& merit = *player.merit = merit_of(outcomes);
  if (!keep_cases_) return;
  merit.cases.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) merit.cases.push_back(static_cast<float>(ranked(outcome.fitness)));
}

bool Evaluator::is_in_the_running(const Player& player) const {
  const std::optional<double>& bar = player.racing_bar;
  return !bar || player.merit->fitness >= *bar - episodes_.racing_margin * std::abs(*bar);
}

}  // namespace gparcade
