#pragma once

#include "gp/support/random.hpp"

namespace gparcade {

/// The random streams of one island in one generation. Each depends on what it is for, never on which thread
/// or process draws from it.
struct Streams {
  Seed seed = 0;
  int island = 0;
  int generation = 0;

  Random operator()(Purpose purpose, int index = 0, int attempt = 0) const {
    return Random(seed, purpose, island, generation, static_cast<std::uint32_t>(attempt) << 24 | index);
  }
};

}  // namespace gparcade
