#pragma once

#include <functional>
#include <memory>

#include "gp/play/arena.hpp"

namespace gparcade {

constexpr std::size_t max_listed_levels = 1000;

/// Opens a game whose option `level` may be several: a list, names between commas, a folder, or a file with
/// several levels. `open` opens it on one of them.
std::unique_ptr<Arena> open_levels(Settings game,
                                   const std::function<std::unique_ptr<Arena>(Settings)>& open);

/// Refuses, under `key`, an arena in which the programs of `game` would not mean the same.
void reject_other_language(const Arena& arena, const Arena& game, const Settings& settings,
                           std::string_view key);

}  // namespace gparcade
