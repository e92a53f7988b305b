#include "gp/evolve/evaluation/evaluation.hpp"
#include <algorithm>
#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

constexpr int max_training_episodes = 10'000;

int whole_turns(int episodes, int levels) { return (episodes + levels - 1) / levels * levels; }

}  // namespace

Evaluation::Evaluation(Settings evaluation, Seed seed)
    : Evaluation(
          evaluation, seed,
          evaluation.auto_integer("episodes", {1, max_training_episodes}, false,
                                  "new episodes that every program plays in each generation; auto races them "
                                  "by successive halving")) {
  if (halves && racing_episodes > 0)
    evaluation.reject("racing_episodes", "it needs a number for evaluation.episodes, and not auto");
}

Evaluation::Evaluation(Settings evaluation, Seed seed, AutoInteger chosen)
    : halves(chosen.is_auto),
      episodes(chosen.number.value_or(1)),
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
      validation_episodes(evaluation.integer("validation_episodes", 256, {1, 1e6},
                                             "the fixed episodes on which the champion is chosen")),
      test_episodes(evaluation.integer("test_episodes", 1000, {1, max_episodes},
                                       "episodes that the champion plays once, for the result")),
      seed_(seed),
      test_seed_(evaluation.large_integer(
          "test_seed", 0, "names the test episodes, so that runs of any seed meet the same ones")) {}

GenerationEpisodes Evaluation::of_generation(const Arena& arena, int generation) const {
  // A generation takes up the levels where the one before left off, so even a few episodes come round to all.
  const int levels = level_count(arena);
  const std::uint64_t first = static_cast<std::uint64_t>(generation) *
                              (whole_turns(2 * max_training_episodes, levels) + episodes % levels);
  const auto training = [&](int count, std::uint64_t from) {
    return Episodes(episode_seeds(Use::training, seed_, count, from), Episodes::Starts::keep);
  };
  if (!arena.has_chance) return {arena, training(levels, 0), training(0, 0), racing_margin, generation};
  GenerationEpisodes all{arena, training(episodes, first), training(racing_episodes, first + episodes),
                         racing_margin, generation};
  for (int round = 0; halves && round < most_rounds; ++round)
    all.rounds.push_back(training(1 << round, first + (1 << round)));
  return all;
}

std::vector<Seed> Evaluation::validation_seeds(const Arena& arena) const {
  return episode_seeds(Use::validation, seed_,
                       distinct_episodes(arena, whole_turns(validation_episodes, level_count(arena))));
}

std::vector<Seed> Evaluation::test_seeds(const Arena& arena) const {
  return episode_seeds(Use::test, test_seed_,
                       distinct_episodes(arena, std::max(test_episodes, level_count(arena))));
}

}  // namespace gparcade
