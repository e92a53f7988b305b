#include "gp/evolve/creation.hpp"

namespace gparcade {

Creation::Creation(Settings population)
    : method_(static_cast<Method>(population.choice(
          "init", {"ramped", "full", "grow"}, "how first programs are made; ramped is half of each other"))),
      min_depth_(population.integer("init_min_depth", 2, {1, max_program_depth},
                                    "each first program draws its depth from this")),
      max_depth_(population.integer("init_max_depth", std::max(6, min_depth_), {1, max_program_depth},
                                    "up to this, or to max_depth if that is less")) {
  if (max_depth_ < min_depth_ && population.given("init_min_depth") != nullptr)
    population.reject("init_max_depth", "it is less than init_min_depth");
  min_depth_ = std::min(min_depth_, max_depth_);
  population.resolve("init_min_depth", Value::scalar(std::to_string(min_depth_)));
}

void Creation::create(const Grower& grower) const {
  const int deepest = std::min(max_depth_, grower.limits.max_depth);
  int depth = grower.random.between(std::min(min_depth_, deepest), deepest);
  const bool full = method_ == Method::ramped ? grower.random.chance(0.5) : method_ == Method::full;
  while (!grower.tree(Type::action, depth, full ? Shape::full : Shape::grown)) {
    grower.program.clear();
    depth -= 1 + depth / 16;
  }
}

}  // namespace gparcade
