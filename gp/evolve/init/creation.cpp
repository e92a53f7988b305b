#include "gp/evolve/init/creation.hpp"

#include "gp/evolve/init/ptc2.hpp"

namespace gparcade {

Creation::Span Creation::Span::read(Settings population, const std::string& measure, Span fallback,
                                    int limit) {
  const std::string least_key = "init_min_" + measure, most_key = "init_max_" + measure;
  const Range range{1, static_cast<double>(limit)};
  const std::string user = measure == "nodes" ? "with ptc2, each" : "each";
  const int least = population.integer(least_key, fallback.least, range,
                                       user + " first program draws its " + measure + " from this");
  const int most = population.integer(most_key, std::max(fallback.most, least), range,
                                      "up to this, or to max_" + measure + " if that is less");
  if (most < least && population.given(least_key) != nullptr)
    population.reject(most_key, "it is less than " + least_key);
  population.resolve(least_key, Value::scalar(std::to_string(std::min(least, most))));
  return {std::min(least, most), most};
}

Creation::Creation(Settings population)
    : method_(static_cast<Method>(
          population.choice("init", {"ramped", "full", "grow", "ptc2"},
                            "how first programs are made; ramped is half full and half grow"))),
      depth_(Span::read(population, "depth", {2, 6}, max_program_depth)),
      nodes_(Span::read(population, "nodes", {3, 30}, max_evolved_nodes)) {}

void Creation::create(const Grower& grower, Type type) const {
  if (method_ == Method::ptc2) {
    for (int nodes = nodes_.draw(grower.limits.max_nodes, grower.random); !grow_to_size(grower, type, nodes);
         nodes = nodes * 7 / 8)
      grower.program.clear();
    return;
  }
  int depth = depth_.draw(grower.limits.max_depth, grower.random);
  const bool full = method_ == Method::ramped ? grower.random.chance(0.5) : method_ == Method::full;
  for (; !grower.tree(type, depth, full ? Shape::full : Shape::grown); depth = std::max(1, depth * 7 / 8))
    grower.program.clear();
}

}  // namespace gparcade
