#pragma once

#include "gp/evolve/evaluation/validation.hpp"
#include "gp/evolve/hall_of_fame.hpp"
#include "gp/evolve/island.hpp"
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

/// All that a run remembers, beside its islands.
struct History {
  int generations = 0;
  std::int64_t individuals = 0;
  std::int64_t ticks_simulated = 0;  ///< In training.
  Champion champion;                 ///< The best so far on the validation episodes.
  int stage = 0;  ///< The next generation's. After the plan's last stage comes the game itself.
  int stage_began = 0;
  HallOfFame hall_of_fame;  ///< Of the programs that were validated. The champion is its first.
};

/// A run's islands, generation by generation. The plan, arena and carrier must outlive it.
class Evolution {
 public:
  Evolution(const Plan& run_plan, const Arena& game, Carrier& processes = Carrier::alone());

  /// One generation: breed, play, migrate, and crown a champion. If it throws Cancelled, only the history is
  /// still sound.
  void advance();
  /// Nothing for a program that soon proves to be far below `to_beat`.
  std::optional<Merit> validate(const OwnedIndividual& leader,
                                std::optional<double> to_beat = std::nullopt) const;
  /// The best program of the last generation on its training episodes, among all islands.
  const OwnedIndividual& best() const;
  /// The stage that the last generation played.
  int last_stage() const { return history.stage - (history.stage_began == history.generations ? 1 : 0); }
  /// Whether the last generation ended with a migration.
  bool migrated() const;

  const Plan& plan;
  const Arena& arena;
  Carrier& carrier;
  std::size_t hall_of_fame_size = 1;  ///< At least 1.
  History history;
  /// In training, since this object was made. A tick that programs share counts once, so it depends on the
  /// threads.
  std::int64_t ticks_stepped = 0;
  std::vector<Island> islands;  ///< Those that this process owns.

  std::vector<Bulletin> bulletins;  ///< Of the last generation, from every island.
  /// For each island, its leader's merit on the validation episodes, if it played them all.
  std::vector<std::optional<Merit>> validations;

 private:
  void breed_and_play(const GenerationEpisodes& episodes);
  void share_bulletins();
  std::vector<int> finalist_islands() const;
  void crown_champion();
  void pass_stage();

  Validation validation_;
  bool shared_play_ = false;  ///< Whether that spared the last generation much.
};

}  // namespace gparcade
