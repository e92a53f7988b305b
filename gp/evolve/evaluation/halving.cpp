#include "gp/evolve/evaluation/halving.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "gp/evolve/evaluation/evaluation.hpp"

namespace gparcade {

Halving Halving::of_island(int age, int effort) {
  const auto doublings = [](int count) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(count))) - 1;
  };
  const int usual = std::min(doublings(4 + age / 2), Evaluation::most_rounds);
  return {.rounds = std::clamp(usual + effort, 2, Evaluation::most_rounds),
          .rounds_for_all = std::max(effort, 0)};
}

void Halving::thin(std::vector<Runner>& runners, int round) const {
  constexpr std::size_t finalists = 8;
  // Even a race among few has its first rounds.
  if (round >= rounds || (runners.size() <= finalists && round >= rounds_for_all + 2)) return runners.clear();
  if (round < rounds_for_all) return;
  // A child wins a tie with its elders, so that a population drifts across a plateau.
  std::ranges::sort(runners, std::greater{}, [&](const Runner& runner) {
    return std::tuple(runner.member < seeded, runner.fitness, runner.member);
  });
  runners.resize(std::min(runners.size(), std::max(finalists, (runners.size() + 1) / 2)));
}

}  // namespace gparcade
