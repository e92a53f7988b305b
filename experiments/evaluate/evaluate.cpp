#include "experiments/evaluate/evaluate.hpp"

#include <algorithm>
#include "experiments/io/stopwatch.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

/// Enough to keep the lanes of many cores full, and few enough to take little memory.
constexpr std::size_t portion_size = 1 << 16;

/// Plays one player's episodes, and times the playing alone.
class Performer {
 public:
  explicit Performer(const Player& player)
      : arena_(player.arena()),
        strategy_(player.strategy()),
        // An agent may bring chance of its own, and a list of levels sees to this itself.
        repeats_itself_(!arena_.has_chance && player.agent == nullptr && level_count(arena_) == 1) {}

  std::vector<Outcome> play(std::span<const Seed> seeds) {
    if (!repeats_itself_) return timed(seeds);
    std::vector<Outcome> outcomes;
    if (!repetition_) {
      outcomes = timed(seeds.first(1));
      repetition_ = outcomes.front();
      repetition_->skipped = repetition_->ticks;
    }
    outcomes.resize(seeds.size(), *repetition_);
    return outcomes;
  }

  double seconds() const { return seconds_; }

 private:
  std::vector<Outcome> timed(std::span<const Seed> seeds) {
    const Stopwatch clock(seconds_);
    std::vector<Outcome> outcomes = arena_.score(strategy_, {seeds.begin(), seeds.end()});
    seconds_ = clock.seconds();
    return outcomes;
  }

  const Arena& arena_;
  Strategy strategy_;
  bool repeats_itself_;
  std::optional<Outcome> repetition_;
  double seconds_ = 0;
};

}  // namespace

std::vector<Standing> evaluate(std::span<const Player> players, std::span<const Seed> seeds,
                               const std::function<void(const Portion&)>& listener,
                               std::span<const MeasureFormula> formulas) {
  std::vector<ScoreTally> tallies;
  tallies.reserve(players.size());
  std::vector<Standing> standings(players.size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    Performer performer(players[i]);
    tallies.emplace_back(players[i].arena(), players[i].size(), formulas);
    for (std::size_t first = 0; first < seeds.size(); first += portion_size) {
      const std::span<const Seed> some = seeds.subspan(first, std::min(portion_size, seeds.size() - first));
      const std::vector<Outcome> outcomes = performer.play(some);
      tallies[i].add(outcomes, some);
      if (listener) listener({i, first, some, outcomes});
    }
    standings[i].summary = tallies[i].summary(performer.seconds());
    for (std::size_t other = 0; other < i; ++other) {
      PairedDifference lead = paired_difference(tallies[i].scores(), tallies[other].scores());
      if (standings[i].summary.exact && standings[other].summary.exact) {
        lead.mean = standings[i].summary.mean - standings[other].summary.mean;
        lead.ci95.reset();
      }
      standings[i].leads.push_back(lead);
    }
  }
  return standings;
}

ScoreSummary evaluate(const Player& player, int episodes, Seed seed) {
  return evaluate({&player, 1}, evaluation_seeds(player.arena(), seed, episodes)).front().summary;
}

}  // namespace gparcade
