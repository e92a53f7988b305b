#pragma once

#include <string>

#include "gp/program/program.hpp"
#include "gp/support/settings.hpp"

// The comments above a program, which let its file play anywhere as it did where it was made:
//
//   ; game: pacman
//   ; game.preset: arcade
//   ; game.level: inputs/1/maze.txt
//   ; file: inputs/1/maze.txt
//   ;|#########

namespace gparcade {

/// Level files that are larger than this together are only named.
constexpr std::size_t max_carried_bytes = 4 << 20;

/// The text of a `.gp` file, with each key of play that is not at its default.
std::string program_file(Tree program, const Language& language, const Settings& settings);

/// The config that those comments make, which may be empty.
Value config_in(const TextFile& file);

}  // namespace gparcade
