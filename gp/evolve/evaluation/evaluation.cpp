#include "gp/evolve/evaluation/evaluation.hpp"

namespace gparcade {
namespace {

constexpr int max_training_episodes = 10'000;

}  // namespace

Evaluation::Evaluation(Settings evaluation, Seed seed)
    : episodes(evaluation.integer("episodes", 4, {1, max_training_episodes},
                                  "new episodes that every program plays in each generation")),
      racing_episodes(evaluation.integer("racing_episodes", 0, {0, max_training_episodes},
                                         "further episodes for the programs that are still in the running; "
                                         "under lexicase, for all")),
      racing_percentile(
          evaluation.number("racing_percentile", 80, {0, 100},
                            "the running is set by this percentile of the island's last generation")),
      racing_margin(evaluation.number("racing_margin", 0.1, {0, 1},
                                      "a program is in the running if it falls short by at most this share")),
      finalists(
          evaluation.integer("finalists", 1, {1, 1000},
                             "how many of the islands' leaders, best first, are validated in a generation")),
      validation_episodes(evaluation.integer("validation_episodes", 64, {1, 1e6},
                                             "the fixed episodes on which the champion is chosen")),
      test_episodes(evaluation.integer("test_episodes", 1000, {1, max_episodes},
                                       "episodes that the champion plays once, for the result")),
      seed_(seed),
      test_seed_(evaluation.large_integer(
          "test_seed", 0, "names the test episodes, so that runs of any seed meet the same ones")) {}

GenerationEpisodes Evaluation::of_generation(const Arena& arena, int generation) const {
  const std::uint64_t first = static_cast<std::uint64_t>(generation) * 2 * max_training_episodes;
  const auto training = [&](int count, std::uint64_t from) {
    return Episodes(episode_seeds(Use::training, seed_, count, from), Episodes::Starts::keep);
  };
  if (!arena.has_chance) return {arena, training(1, 0), training(0, 0), racing_margin, generation};
  return {arena, training(episodes, first), training(racing_episodes, first + episodes), racing_margin,
          generation};
}

std::vector<Seed> Evaluation::validation_seeds(const Arena& arena) const {
  return episode_seeds(Use::validation, seed_, arena.has_chance ? validation_episodes : 1);
}

std::vector<Seed> Evaluation::test_seeds(const Arena& arena) const {
  return episode_seeds(Use::test, test_seed_, arena.has_chance ? test_episodes : 1);
}

}  // namespace gparcade
