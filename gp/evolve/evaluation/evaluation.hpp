#pragma once

#include <memory>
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
  /// Of successive halving, after the first. Each is as long as all before it.
  std::vector<Episodes> rounds;
};

/// Which episodes a run plays. Where the game is deterministic, one episode on each level stands for all.
class Evaluation {
 public:
  /// Under successive halving, no program plays more than 2 to this power in a generation.
  static constexpr int most_rounds = 8;

  Evaluation(Settings evaluation, Seed seed);

  GenerationEpisodes of_generation(const Arena& arena, int generation) const;
  int most_training_episodes() const { return halves ? 1 << most_rounds : episodes + racing_episodes; }
  const Arena& validation_arena(const Arena& game) const { return validate_on ? *validate_on : game; }
  const Arena& test_arena(const Arena& game) const { return test_on ? *test_on : game; }
  /// These are for those arenas.
  std::vector<Seed> validation_seeds(const Arena& arena) const;
  std::vector<Seed> test_seeds(const Arena& arena) const;

  bool halves = false;  ///< Successive halving decides how many episodes a program plays.
  int episodes = 1;     ///< Those that every program plays.
  int racing_episodes;
  double racing_percentile;
  double racing_margin;
  int finalists;
  int validation_episodes;
  int test_episodes;
  /// Null for the game itself. Whoever can open arenas fills these in.
  std::shared_ptr<const Arena> validate_on;
  std::shared_ptr<const Arena> test_on;

 private:
  Evaluation(Settings evaluation, Seed seed, AutoInteger chosen);

  Seed seed_;
  Seed test_seed_;
};

}  // namespace gparcade
