#pragma once

#include <memory>
#include <optional>
#include <span>

#include "gp/evolve/islands/bulletin.hpp"
#include "gp/play/arena.hpp"

namespace gparcade {

/// An easier form of the game, which a run trains on first. Validation and tests always use the game itself.
struct Stage {
  Stage(Settings stage, std::shared_ptr<const Arena> easier);

  bool passed(std::span<const Bulletin> bulletins, int generations_in_it) const;

  std::shared_ptr<const Arena> arena;
  std::optional<double> fitness;
  std::optional<int> generations;
};

}  // namespace gparcade
