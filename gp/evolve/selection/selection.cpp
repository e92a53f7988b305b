#include "gp/evolve/selection/selection.hpp"

namespace gparcade {

Selection::Selection(Settings selection, const std::vector<SelectionMethod>& registry,
                     const Criteria& criteria) {
  const std::size_t chosen = choose_method(selection, "method", registry, "how parents are chosen");
  elites = selection.integer(
      "elites", 1, {0, 1e7},
      "the best of each island, who live on unchanged; portfolio, nsga2 and map-elites choose their own");
  MethodKeys keys(selection, "selection");
  for (std::size_t index = 0; index < registry.size(); ++index) {
    SelectionRules rules = keys.read(registry[index], index == chosen, criteria);
    if (index == chosen) rules_ = std::move(rules);
  }
  keys.mark_unused("selection.method is");
  if (rules_.survivors) selection.without_effect({"elites"}, "under a method that chooses its own survivors");

  if (const Value* penalty = selection.given("size_penalty");
      penalty != nullptr && !keys.is_used("size_penalty") && parse_number<double>(penalty->text) > 0)
    selection.reject("size_penalty", "this method takes no penalty; put one in the key `fitness`");
  if (registry[chosen].name == "map-elites" && criteria.axes.size() < 2)
    selection.reject("method",
                     "this game declares no two behaviours, so map-elites needs the key `behaviours`");
}

std::vector<int> Selection::survivors(const Population& population) const {
  if (!rules_.survivors) return population.best(elites);
  std::vector<int> survivors = rules_.survivors(population);
  const auto is_member = [&](std::size_t index) { return index < population.size(); };
  if (survivors.size() > population.size() || !std::ranges::all_of(survivors, is_member))
    throw std::logic_error("the selection method gave survivors that the population does not have");
  return survivors;
}

}  // namespace gparcade
