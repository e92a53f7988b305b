#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/settings.hpp"

namespace gparcade {

/// A file that the build has put inside the library, so that no program has to look for it.
struct EmbeddedFile {
  std::string_view path;  ///< From the top of the source tree.
  std::string_view text;
};

/// Every file in a `games/NAME/levels` folder.
std::span<const EmbeddedFile> embedded_levels();

/// The names of a game's shipped levels: their file names less the extension.
std::vector<std::string> shipped_level_names(std::string_view game);

/// Reads the option `level`, which is a shipped level's name, a file or `FILE:N`. Where the game
/// `can_generate`, it may also be `generated`, which gives nothing: each episode then makes its level from
/// its seed.
std::optional<TextFile> read_level_option(Settings& options, std::string_view game, std::string_view fallback,
                                          bool can_generate);

}  // namespace gparcade
