#pragma once

#include "experiments/setup/catalog.hpp"
#include "gp/evolve/plan.hpp"

namespace gparcade {

/// Reads `evaluation.validate_on` and `test_on` into the plan, whose stages must be known. Gives whether the
/// test's episodes are all unseen: a deterministic level is not, if training or validation has it too.
bool read_held_out_games(Settings& settings, const Arena& game, const Catalog& catalog, Plan& plan);

/// The `game` section that a config's test is played under.
Value test_game_of(const Value& config);

}  // namespace gparcade
