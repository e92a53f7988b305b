#pragma once

#include "gp/play/arena.hpp"

namespace gparcade {

/// The episodes that all programs of one generation meet.
struct GenerationEpisodes {
  const Arena& arena;
  Episodes first;
  Episodes racing;  ///< Only for programs that are still in the running after the first.
  double racing_margin = 0;
  int generation = 0;
  int stage = 0;
};

/// Which episodes a run plays. Where the game has no chance, one episode stands for all.
class Evaluation {
 public:
  Evaluation(Settings evaluation, Seed seed);

  GenerationEpisodes of_generation(const Arena& arena, int generation) const;
  std::vector<Seed> validation_seeds(const Arena& arena) const;
  std::vector<Seed> test_seeds(const Arena& arena) const;

  int episodes;
  int racing_episodes;
  double racing_percentile;
  double racing_margin;
  int finalists;
  int validation_episodes;
  int test_episodes;

 private:
  Seed seed_;
  Seed test_seed_;
};

}  // namespace gparcade
