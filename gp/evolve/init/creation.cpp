#include "gp/evolve/init/creation.hpp"

#include "gp/program/well_formed.hpp"

namespace gparcade {

Creation::Creation(Settings population, const std::vector<InitMethod>& registry) {
  const std::size_t chosen = choose_method(population, "init", registry, "how first programs are made");
  name_ = registry[chosen].name;
  MethodKeys keys(population, "population");
  for (std::size_t index = 0; index < registry.size(); ++index) {
    auto create = keys.read(registry[index], index == chosen);
    if (index == chosen) create_ = std::move(create);
  }
  keys.mark_unused("population.init is");
}

void Creation::create(const Grower& grower, Type type) const {
  constexpr int most_attempts = 1000;
  Program& program = grower.program;
  for (int attempt = 0; attempt < most_attempts; ++attempt, program.clear()) {
    create_(grower, type);
    // A set may need more levels than one branch of a program has, and then the smallest tree must do.
    const Limits limits{std::max(grower.limits.max_depth, grower.primitives.least_depth(type)),
                        grower.limits.max_nodes};
    if (!program.empty() && limits.allow(program.size(), depth_of(program)) &&
        well_formed_part(program, type, grower.primitives.language()))
      return;
  }
  throw InputError(fmt::format(
      "population.init: in {} tries, {} made no whole program within population.max_nodes and max_depth",
      most_attempts, name_));
}

}  // namespace gparcade
