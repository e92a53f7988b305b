#include "gp/evolve/selection/selection.hpp"

namespace gparcade {
namespace {

struct Method {
  const char* name;
  Selector (*selector)(const Selection&, const Population&);
  bool needs_cases = false;
};

constexpr std::array methods = {
    Method{"tournament", tournament},
    Method{"lexicase", lexicase, true},
    Method{"epsilon-lexicase", epsilon_lexicase, true},
};

std::vector<std::string> method_names() {
  std::vector<std::string> names;
  names.reserve(methods.size());
  for (const Method& method : methods) names.emplace_back(method.name);
  return names;
}

}  // namespace

Selection::Selection(Settings selection)
    : method(selection.choice("method", method_names(), "how parents are chosen")),
      size(selection.integer("size", 7, {1, 10'000}, "the entrants of a tournament")),
      elites(selection.integer("elites", 1, {0, 1e7}, "the best of each island, who live on unchanged")),
      prefer_smaller(selection.flag("prefer_smaller", true, "the smaller program wins a tie")),
      epsilon(selection.optional_number(
          "epsilon", {0, 1e30},
          "how far below the best in an episode epsilon-lexicase lets a program stay in; null is the "
          "episode's median absolute deviation")) {}

Selector Selection::selector(const Population& population) const {
  return methods[method].selector(*this, population);
}

std::vector<int> Selection::survivors(const Population& population) const { return population.best(elites); }

bool Selection::needs_cases() const { return methods[method].needs_cases; }

}  // namespace gparcade
