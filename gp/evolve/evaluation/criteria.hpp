#pragma once

#include "gp/evolve/population/population.hpp"
#include "gp/game/measure_formula.hpp"

namespace gparcade {

/// What of a Merit is read, beside its fitness and score.
struct SelectionNeeds {
  bool cases = false;  ///< Every program then plays every episode.
  bool objectives = true;
  bool behaviours = true;
  bool rounds = false;  ///< It ranks by them, so programs may play different numbers of episodes.
};
constexpr SelectionNeeds fitness_alone{false, false, false};

/// One axis of MAP-Elites.
struct BehaviourAxis {
  std::string name;
  std::optional<Range> range;  ///< None for a formula of the user's.
};

/// Joins to a merit that of as many further episodes.
void add_round(Merit& merit, const Merit& as_many_again);

/// How outcomes become a merit: the config's keys `fitness`, `objectives` and `behaviours`.
class Criteria {
 public:
  Criteria(Settings& settings, const Manual& manual);

  /// Makes merits carry what a selection method reads.
  void provide(const SelectionNeeds& needs);
  bool keeps_cases() const { return keeps_cases_; }
  bool keeps_objectives() const { return keeps_objectives_; }

  /// The means of one program's outcomes. `measure_size` completes it.
  Merit merit_of(std::span<const Outcome> outcomes, Tree program) const;
  /// Fills in the objectives that are of the program alone, which programs that play alike do not share.
  void measure_size(Merit& merit, Tree program) const;
  /// Equal for programs that earn the same from `merit_of`, given the fingerprint of the program's strategy.
  Hash fingerprint(Hash of_play, Tree program) const;
  /// Whether that is more than the fingerprint of the play.
  bool depends_on_size() const { return depends_on_size_; }

  std::optional<MeasureFormula> fitness;
  std::vector<MeasureFormula> objectives;
  std::vector<MeasureFormula> behaviours;  ///< None for the game's own.
  std::vector<BehaviourAxis> axes;
  bool has_own_objectives = false;

 private:
  bool keeps_cases_ = false;
  bool keeps_objectives_ = false;
  bool depends_on_size_ = false;
};

}  // namespace gparcade
