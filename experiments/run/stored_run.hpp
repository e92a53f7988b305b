#pragma once

#include <filesystem>

#include "experiments/run/budget.hpp"

namespace gparcade {

/// Whether the folder has a whole summary.json. A full disk may have cut one short.
bool is_finished(const std::filesystem::path& folder);

/// How far the run in the folder has come: by its summary, or else its checkpoint, or else its timing.csv.
/// Throws InputError if it has a champion and none of those.
Spent spent_by(const std::filesystem::path& folder);

/// Throws InputError if the experiment's stops would have ended that run sooner than those `before` did.
void reject_if_cut_short(const std::filesystem::path& folder, const Experiment& experiment,
                         const Stop& before);

}  // namespace gparcade
