#include "experiments/inspect/census.hpp"

namespace gparcade {

std::vector<PrimitiveCount> census_of(Tree program, const Language& language) {
  std::vector<PrimitiveCount> counts;
  for (const Primitive& primitive : language.primitives()) counts.push_back({primitive.name});
  for (const Node& node : program) ++counts[node.primitive].count;
  std::erase_if(counts, [](const PrimitiveCount& primitive) { return primitive.count == 0; });
  std::ranges::stable_sort(counts, std::greater{}, &PrimitiveCount::count);
  return counts;
}

}  // namespace gparcade
