#pragma once

#include <functional>

#include "gp/evolve/population/population.hpp"
#include "gp/game/manual.hpp"
#include "gp/support/random.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

/// Draws the index of a parent from the population that it was made for. Threads share it.
using Selector = std::function<int(Random&)>;

/// Who breeds, and who lives on unchanged.
struct Selection {
  enum class Method : std::uint8_t {
    tournament,
    double_tournament,
    proportionate,
    truncation,
    lexicase,
    epsilon_lexicase,
    nsga2,
    map_elites,
  };

  Selection(Settings selection, const std::vector<Behaviour>& behaviours);

  Selector selector(const Population& population) const;
  /// The members that go unchanged into the next generation, where they play again.
  std::vector<int> survivors(const Population& population) const;
  /// True if it reads `Merit::cases`, so that every program must play every episode.
  bool needs_cases() const { return method == Method::lexicase || method == Method::epsilon_lexicase; }
  /// Fitness, less the penalty for size.
  double standing(const Individual& one) const {
    return one.merit.fitness - size_penalty * static_cast<double>(one.program.size());
  }

  Method method;
  int size;
  int elites;
  bool prefer_smaller;
  double size_penalty;
  double parsimony;
  double share;
  std::optional<double> epsilon;
  int cells;
  std::array<Range, 2> behaviour_ranges;
};

Selector tournament(const Selection& selection, const Population& population);
Selector double_tournament(const Selection& selection, const Population& population);
Selector proportionate(const Selection& selection, const Population& population);
Selector truncation(const Selection& selection, const Population& population);
Selector lexicase(const Selection& selection, const Population& population);
Selector epsilon_lexicase(const Selection& selection, const Population& population);
Selector nsga2(const Selection& selection, const Population& population);
Selector map_elites(const Selection& selection, const Population& population);

/// The members in layers: no member of a layer is both at least as fit and as small as, and better than, one
/// of the same or an earlier layer. Each layer goes from small to large.
std::vector<std::vector<int>> pareto_fronts(const Population& population);
/// The better half, best first: by front, and within one by the distance to its neighbours.
std::vector<int> nsga2_survivors(const Population& population);

/// The column and row of the map that a program's behaviour puts it in.
std::array<int, 2> map_cell(const Selection& selection, const Merit& merit);
/// The best member in each cell of the map, best first.
std::vector<int> best_of_each_cell(const Selection& selection, const Population& population);
/// As many of those as fill half of the population.
std::vector<int> map_survivors(const Selection& selection, const Population& population);

}  // namespace gparcade
