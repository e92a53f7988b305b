#pragma once

#include <optional>

#include "gp/support/settings.hpp"

namespace gparcade {

/// How an island has fared since it last started.
struct Career {
  /// What it has gained.
  double rise() const;
  /// The highest of all islands makes the leading one.
  double standing() const;

  int age = 0;  ///< In generations.
  double first_fitness = 0;
  double trend = 0;  ///< Its best fitness of late.
  std::optional<double> record;
  int stalled = 0;  ///< Generations since the record.
  int led = 0;      ///< Generations in which it was the leading island,
  int trailed = 0;  ///< and those since the last of them.
  double gap = 0;   ///< To the leading island's trend.
  int effort = 0;   ///< How much longer than usual its races are: see Halving.
  /// A scout neither races nor follows the leader. It backs its luckiest programs, and so finds ways to play
  /// that are flawed at first.
  bool is_scout = false;
  bool has_adopted = false;  ///< It has taken in the leading island's best.
};

/// What counts as progress, and when an island gives up: the config's key `islands.restart_after`.
class Patience {
 public:
  explicit Patience(Settings islands);

  bool is_auto() const { return generations_.is_auto; }
  bool is_endless() const { return !is_auto() && !generations_.number; }
  /// Every other island does, until it has led for a while.
  bool makes_scout(int island, const Career& career) const;

  void note_generation(Career& career, double best_fitness, bool is_noisy) const;
  bool has_stalled(const Career& career) const;
  /// Under `auto` the leading island goes on, unless it is the only one.
  bool is_spent(const Career& career, int islands) const;

 private:
  AutoInteger generations_;
};

}  // namespace gparcade
