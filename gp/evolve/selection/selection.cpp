#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

Selection::Selection(Settings selection, const std::vector<Behaviour>& behaviours)
    : method(static_cast<Method>(
          selection.choice("method",
                           {"tournament", "double-tournament", "proportionate", "truncation", "lexicase",
                            "epsilon-lexicase", "nsga2", "map-elites"},
                           "how parents are chosen"))),
      size(selection.integer("size", 7, {1, 10'000}, "the entrants of a tournament")),
      elites(selection.integer(
          "elites", 1, {0, 1e7},
          "the best of each island, who live on unchanged; nsga2 and map-elites choose their own")),
      prefer_smaller(selection.flag("prefer_smaller", true,
                                    "the smaller program wins a tie in a tournament or lexicase")),
      size_penalty(selection.number("size_penalty", 0, {0, 1e9},
                                    "the fitness that each node costs a parent, in the first four methods")),
      parsimony(selection.number("parsimony", 0.7, {0.5, 1},
                                 "double-tournament: the chance that the smaller of two winners breeds")),
      share(
          selection.number("share", 0.2, {0, 1}, "truncation: the best share of an island, who alone breed")),
      epsilon(selection.optional_number(
          "epsilon", {0, 1e30},
          "epsilon-lexicase: how far below an episode's best a program stays in; null "
          "is the episode's median absolute deviation")),
      cells(selection.integer("cells", 12, {1, 256},
                              "map-elites: cells along each of the game's two behaviours")) {
  if (size_penalty > 0 && method > Method::truncation)
    selection.reject("size_penalty", "this method ranks by more than one number, so it takes no penalty");
  if (method != Method::map_elites) return;
  if (behaviours.size() < 2)
    selection.reject("method", "map-elites needs a game that declares two behaviours");
  behaviour_ranges = {behaviours[0].range, behaviours[1].range};
}

Selector Selection::selector(const Population& population) const {
  // In the order of Method.
  constexpr std::array makers = {tournament, double_tournament, proportionate, truncation,
                                 lexicase,   epsilon_lexicase,  nsga2,         map_elites};
  return makers[static_cast<int>(method)](*this, population);
}

std::vector<int> Selection::survivors(const Population& population) const {
  if (method == Method::nsga2) return nsga2_survivors(population);
  if (method == Method::map_elites) return map_survivors(*this, population);
  return population.best(elites);
}

}  // namespace gparcade
