#pragma once

#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

/// It keeps no reference to the population. Without an epsilon, each episode has its median absolute
/// deviation.
Selector lexicase_selector(const Population& population, bool prefer_smaller, std::optional<double> epsilon);

struct Lexicase {
  static constexpr auto name = "lexicase",
                        help = "takes the episodes in a random order, and keeps only the best in each";
  static constexpr SelectionNeeds needs{.cases = true, .objectives = false, .behaviours = false};

  explicit Lexicase(Settings& keys);
  Selector selector(const Population& population) const;

  bool prefer_smaller;
  std::optional<double> epsilon = 0;
};

struct EpsilonLexicase : Lexicase {
  static constexpr auto name = "epsilon-lexicase", help = "lexicase that also keeps those near the best";

  explicit EpsilonLexicase(Settings& keys);
};

}  // namespace gparcade
