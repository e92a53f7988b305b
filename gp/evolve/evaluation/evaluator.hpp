#pragma once

#include <optional>

#include "gp/evolve/evaluation/evaluation.hpp"
#include "gp/evolve/islands/bulletin.hpp"

namespace gparcade {

/// The means of some outcomes, without cases.
Merit merit_of(std::span<const Outcome> outcomes);

/// Gives each program of one generation its merit, and plays nothing whose result its island already knows.
/// The programs of several islands wait to play together, since small batches leave lanes idle.
class Evaluator {
 public:
  struct Terms {
    /// The fitness that earns the racing episodes, less the generation's margin. Without it all programs get
    /// them.
    std::optional<double> racing_bar;
    /// Programs that were judged on the very same episodes. Only their merits and fingerprints are read.
    std::span<const Individual> precedents;
  };

  /// About as many programs as play together. More would gain nothing, and their outcomes take much room.
  static constexpr std::size_t full_batch = 8192;

  Evaluator(const GenerationEpisodes& episodes, bool keep_cases)
      : episodes_(episodes), keep_cases_(keep_cases) {}

  /// Takes one island's programs, and writes its diversity and its ticks in `news`.
  /// The members and the bulletin must stay in place until `finish`.
  void enter(std::vector<Individual>& members, const Terms& terms, Bulletin& news);
  /// Plays those that are waiting. Every program that has entered then has its merit.
  void finish();

 private:
  struct Player {
    Strategy strategy;
    Merit* merit = nullptr;
    std::optional<double> racing_bar;
    Bulletin* news = nullptr;
  };
  struct Twin {
    Merit* merit = nullptr;
    const Merit* original = nullptr;
  };

  std::vector<Outcome> play(const std::vector<const Player*>& players, const Episodes& episodes) const;
  void award(const Player& player, std::span<const Outcome> outcomes) const;
  bool is_in_the_running(const Player& player) const;

  const GenerationEpisodes& episodes_;
  bool keep_cases_;
  std::vector<Player> waiting_;
  std::vector<Twin> twins_;
};

}  // namespace gparcade
