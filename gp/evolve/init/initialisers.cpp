#include "gp/evolve/init/initialisers.hpp"

namespace gparcade {

InitialSize::InitialSize(Settings& keys, const std::string& measure, int least_by_default,
                         int most_by_default, int limit) {
  const std::string least_key = "init_min_" + measure, most_key = "init_max_" + measure;
  const Range range{1, static_cast<double>(limit)};
  const std::string user = measure == "nodes" ? "with ptc2, each" : "each";
  least = keys.integer(least_key, least_by_default, range,
                       user + " first program draws its " + measure + " from this");
  most = keys.integer(most_key, std::max(most_by_default, least), range,
                      "up to this, or to max_" + measure + " if that is less");
  if (most < least && keys.given(least_key) != nullptr) keys.reject(most_key, "it is less than " + least_key);
  least = std::min(least, most);
  keys.resolve(least_key, Value::scalar(std::to_string(least)));
}

void ByDepth::create(const Grower& grower, Type type) const {
  int depth = depth_.draw(grower.limits.max_depth, grower.random);
  const Shape shape = shape_ ? *shape_ : grower.random.chance(0.5) ? Shape::full : Shape::grown;
  for (; !grower.tree(type, depth, shape); depth = std::max(1, depth * 7 / 8)) grower.program.clear();
}

}  // namespace gparcade
