#include "gp/evolve/evaluation/evaluator.hpp"

#include <cmath>

#include "gp/support/hash_index.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

constexpr std::size_t programs_per_task = 64, most_outcomes = 500'000;

/// A program that must play, and where it belongs.
struct Entrant {
  Strategy strategy;
  std::size_t cohort = 0;
  int member = 0;
};

/// The outcomes of some entrants in one set of episodes.
class Round {
 public:
  /// With `twins_entered`, some entrants may have the same strategy, and only the first of those is played.
  Round(const std::vector<const Entrant*>& entrants, const Arena& arena, const Episodes& episodes,
        bool twins_entered)
      : episodes_(episodes.size()) {
    HashIndex rows(twins_entered ? entrants.size() : 0);
    std::vector<const Strategy*> strategies;
    for (const Entrant* entrant : entrants) {
      const int next_row = static_cast<int>(strategies.size());
      rows_.push_back(twins_entered ? rows.first_with(entrant->strategy.fingerprint, next_row) : next_row);
      if (rows_.back() == next_row) strategies.push_back(&entrant->strategy);
    }
    outcomes_ = arena.play(strategies, episodes, Mode::training);
  }

  std::span<const Outcome> of(std::size_t entrant) const {
    return std::span(outcomes_).subspan(rows_[entrant] * episodes_, episodes_);
  }

  std::int64_t ticks_stepped() const {
    std::int64_t ticks = 0;
    for (const Outcome& outcome : outcomes_) ticks += outcome.ticks - outcome.skipped - outcome.shared;
    return ticks;
  }

 private:
  std::size_t episodes_;
  std::vector<int> rows_;
  std::vector<Outcome> outcomes_;
};

class Evaluator {
 public:
  Evaluator(std::span<const Cohort> cohorts, const GenerationEpisodes& episodes, const Criteria& criteria)
      : cohorts_(cohorts),
        episodes_(episodes),
        criteria_(criteria),
        batch_(std::clamp<std::size_t>(most_outcomes / (episodes.first.size() + episodes.racing.size()), 1,
                                       programs_in_a_batch)),
        results_(cohorts.size()),
        originals_(cohorts.size()) {}

  std::vector<Assessment> results() && {
    for (std::size_t cohort = 0; cohort < cohorts_.size(); ++cohort) enter(cohort);
    play_those_waiting();
    for (std::size_t cohort = 0; cohort < cohorts_.size(); ++cohort) complete(cohort);
    return std::move(results_);
  }

 private:
  /// A twin of an earlier member gets that one's merit, and a program with a precedent gets that. The others
  /// must play.
  void enter(std::size_t cohort) {
    const auto& [members, racing_bar, precedents, halving] = cohorts_[cohort];
    // Who races whom must not depend on which islands play together.
    const bool is_too_many = waiting_.size() + members.size() > batch_;
    if (!episodes_.rounds.empty() && is_too_many) play_those_waiting();
    Assessment& result = results_[cohort];
    result.merits.resize(members.size());
    HashIndex siblings(members.size()), known(precedents.size());
    HashIndex plays(criteria_.depends_on_size() ? members.size() : 0);
    for (int i = 0; i < std::ssize(precedents); ++i) known.first_with(precedents[i].fingerprint, i);

    int distinct = 0;
    for_each_compiled(members, [&](int member, Strategy& strategy) {
      const Hash fingerprint = criteria_.fingerprint(strategy.fingerprint, members[member].program);
      result.fingerprints.push_back(fingerprint);
      const int original = originals_[cohort].emplace_back(siblings.first_with(fingerprint, member));
      if (original != member) return;
      if (!criteria_.depends_on_size() || plays.first_with(strategy.fingerprint, member) == member)
        ++distinct;
      if (const std::optional<int> precedent = known.find(fingerprint))
        result.merits[member] = precedents[*precedent].merit;
      else
        wait_to_play({std::move(strategy), cohort, member});
    });
    result.diversity = distinct / static_cast<double>(members.size());
  }

  /// Compiles a wave of programs in parallel, and then hands them over in order.
  template <class Take>
  void for_each_compiled(std::span<const Individual> members, Take take) const {
    std::vector<Strategy> wave;
    for (std::size_t first = 0; first < members.size(); first += wave.size()) {
      wave.resize(std::min(programs_per_task * tasks_in_a_wave(), members.size() - first));
      parallel_chunks(wave.size(), programs_per_task, [&](std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < to; ++i) wave[i] = episodes_.arena.compile(members[first + i].program);
      });
      for (std::size_t i = 0; i < wave.size(); ++i) take(static_cast<int>(first + i), wave[i]);
    }
  }

  void wait_to_play(Entrant entrant) {
    waiting_.push_back(std::move(entrant));
    if (waiting_.size() == batch_) play_those_waiting();
  }

  void play_those_waiting() {
    std::vector<const Entrant*> everyone, racers;
    everyone.reserve(waiting_.size());
    for (const Entrant& entrant : waiting_) everyone.push_back(&entrant);
    const Round heats = play(everyone, episodes_.first);
    for (std::size_t i = 0; i < waiting_.size(); ++i) {
      award(waiting_[i], heats.of(i));
      if (is_in_the_running(waiting_[i])) racers.push_back(&waiting_[i]);
    }

    const Round finals = play(racers, episodes_.racing);
    std::vector<Outcome> both;
    for (std::size_t i = 0; i < racers.size(); ++i) {
      both.clear();
      for (const auto part : {heats.of(racers[i] - waiting_.data()), finals.of(i)})
        both.insert(both.end(), part.begin(), part.end());
      award(*racers[i], both);
    }
    if (!episodes_.rounds.empty()) halve();
    waiting_.clear();
  }

  void halve() {
    std::vector<std::vector<Halving::Runner>> races(cohorts_.size());
    for (std::size_t i = 0; i < waiting_.size(); ++i)
      races[waiting_[i].cohort].push_back({.member = waiting_[i].member, .entrant = i});

    for (int round = 0; round < std::ssize(episodes_.rounds); ++round) {
      std::vector<const Entrant*> racers;
      for (std::size_t cohort = 0; cohort < races.size(); ++cohort) {
        for (Halving::Runner& runner : races[cohort])
          runner.fitness = merit_of(waiting_[runner.entrant]).fitness;
        cohorts_[cohort].halving.thin(races[cohort], round);
        for (const Halving::Runner& runner : races[cohort]) racers.push_back(&waiting_[runner.entrant]);
      }
      const Round outcomes = play(racers, episodes_.rounds[round]);
      for (std::size_t i = 0; i < racers.size(); ++i)
        add_round(merit_of(*racers[i]), criteria_.merit_of(outcomes.of(i), program_of(*racers[i])));
    }
  }

  Round play(const std::vector<const Entrant*>& entrants, const Episodes& episodes) {
    Round round(entrants, episodes_.arena, episodes, criteria_.depends_on_size());
    results_.front().ticks_stepped += round.ticks_stepped();
    for (std::size_t i = 0; i < entrants.size(); ++i)
      for (const Outcome& outcome : round.of(i))
        results_[entrants[i]->cohort].ticks_simulated += outcome.ticks - outcome.skipped;
    return round;
  }

  Merit& merit_of(const Entrant& entrant) { return results_[entrant.cohort].merits[entrant.member]; }
  Tree program_of(const Entrant& entrant) const {
    return cohorts_[entrant.cohort].members[entrant.member].program;
  }

  void award(const Entrant& entrant, std::span<const Outcome> outcomes) {
    merit_of(entrant) = criteria_.merit_of(outcomes, program_of(entrant));
  }

  bool is_in_the_running(const Entrant& entrant) const {
    const std::optional<double>& bar = cohorts_[entrant.cohort].racing_bar;
    const double fitness = results_[entrant.cohort].merits[entrant.member].fitness;
    return episodes_.racing.size() > 0 &&
           (!bar || fitness >= *bar - episodes_.racing_margin * std::abs(*bar));
  }

  void complete(std::size_t cohort) {
    std::vector<Merit>& merits = results_[cohort].merits;
    for (int member = 0; member < std::ssize(merits); ++member) {
      if (const int original = originals_[cohort][member]; original != member)
        merits[member] = merits[original];
      if (criteria_.keeps_objectives())
        criteria_.measure_size(merits[member], cohorts_[cohort].members[member].program);
    }
  }

  std::span<const Cohort> cohorts_;
  const GenerationEpisodes& episodes_;
  const Criteria& criteria_;
  std::size_t batch_;
  std::vector<Assessment> results_;
  std::vector<std::vector<int>> originals_;  ///< For each member, the first that has its fingerprint.
  std::vector<Entrant> waiting_;
};

}  // namespace

std::vector<Assessment> assess(std::span<const Cohort> cohorts, const GenerationEpisodes& episodes,
                               const Criteria& criteria) {
  return Evaluator(cohorts, episodes, criteria).results();
}

}  // namespace gparcade
