#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "gp/play/arena.hpp"

namespace gparcade {

constexpr std::size_t max_listed_levels = 1000;

/// The single levels that a value names: it may be a list, names between commas, a folder, or a file of
/// several.
std::vector<Value> listed_levels(const Value& level, std::string_view game);

/// Opens a game whose option `level` may name several. `open` opens it on one of them.
std::unique_ptr<Arena> open_levels(Settings game,
                                   const std::function<std::unique_ptr<Arena>(Settings)>& open);

/// Refuses, under `key`, an arena in which the programs of `game` would not mean the same.
void reject_other_language(const Arena& arena, const Arena& game, const Settings& settings,
                           std::string_view key);

}  // namespace gparcade
