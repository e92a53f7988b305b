#include "gp/evolve/islands/career.hpp"

#include <algorithm>
#include <cmath>

namespace gparcade {
namespace {

constexpr int least_patience = 15;

int generations_of_progress(const Career& career) { return career.age - career.stalled; }

}  // namespace

double Career::rise() const { return std::abs(trend - first_fitness); }

// A scout's trend is the noisiest, so it must be well ahead to lead.
double Career::standing() const { return is_scout ? trend - rise() / 4 : trend; }

Patience::Patience(Settings islands)
    : generations_(
          islands.auto_integer("restart_after", {1, 1e9}, true,
                               "an island starts afresh after this many generations without a record; under "
                               "auto, once it no longer gains on the leading island")) {}

bool Patience::makes_scout(int island, const Career& career) const {
  constexpr int proof = 10;
  return is_auto() && island % 2 == 1 && career.led < proof;
}

void Patience::note_generation(Career& career, double best_fitness, bool is_noisy) const {
  ++career.age;
  ++career.stalled;
  const bool is_smoothed = is_auto() && is_noisy && career.record;
  career.trend = is_smoothed ? career.trend + (best_fitness - career.trend) / 4 : best_fitness;
  if (career.age == 1) career.first_fitness = best_fitness;
  // An island can creep upward for ever, and yet never catch up.
  const double least_gain = is_auto() ? 0.15 * career.gap + (is_noisy ? 0.02 * career.rise() : 0) : 0;
  if (career.record && career.trend <= *career.record + least_gain) return;
  career.record = career.trend;
  career.stalled = 0;
}

bool Patience::has_stalled(const Career& career) const {
  if (!is_auto()) return generations_.number && career.stalled >= *generations_.number;
  // A follower has the leader's age, but not its claim to patience.
  return career.stalled >=
         least_patience + std::min(0.3 * generations_of_progress(career), career.has_adopted ? 15.0 : 30.0);
}

bool Patience::is_spent(const Career& career, int islands) const {
  if (!is_auto()) return has_stalled(career);
  if (islands == 1) return career.stalled >= least_patience + 2.0 * generations_of_progress(career);
  return has_stalled(career) && career.trailed >= least_patience;
}

}  // namespace gparcade
