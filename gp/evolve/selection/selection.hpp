#pragma once

#include <functional>

#include "gp/evolve/population.hpp"
#include "gp/support/random.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

/// Draws the index of a parent from the population that it was made for. Threads share it.
using Selector = std::function<int(Random&)>;

/// Who breeds, and who lives on unchanged.
struct Selection {
  explicit Selection(Settings selection);

  Selector selector(const Population& population) const;
  /// The members that go unchanged into the next generation, where they play again.
  std::vector<int> survivors(const Population& population) const;
  /// True if it reads `Merit::cases`, so that every program must play every episode.
  bool needs_cases() const;

  int method;
  int size;
  int elites;
  bool prefer_smaller;
  std::optional<double> epsilon;
};

Selector tournament(const Selection& selection, const Population& population);
Selector lexicase(const Selection& selection, const Population& population);
Selector epsilon_lexicase(const Selection& selection, const Population& population);

}  // namespace gparcade
