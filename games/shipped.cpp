#include "games/shipped.hpp"

#include <fmt/core.h>

namespace gparcade {
namespace {

bool belongs_to(const EmbeddedFile& level, std::string_view game) {
  return level.path.starts_with(fmt::format("games/{}/levels/", game));
}

std::string name_of(const EmbeddedFile& level) { return std::filesystem::path(level.path).stem(); }

}  // namespace

std::vector<std::string> shipped_level_names(std::string_view game) {
  std::vector<std::string> names;
  for (const EmbeddedFile& level : embedded_levels())
    if (belongs_to(level, game)) names.push_back(name_of(level));
  return names;
}

std::optional<TextFile> read_level_option(Settings& options, std::string_view game, std::string_view fallback,
                                          bool can_generate) {
  const std::string name = options.text(
      "level", fallback,
      can_generate ? "a shipped level, a level file, or `generated` for a new level in each episode"
                   : "a shipped level or a level file");
  if (can_generate && lower_case(name) == "generated") return std::nullopt;
  for (const EmbeddedFile& level : embedded_levels())
    if (belongs_to(level, game) && name_of(level) == lower_case(name))
      return TextFile{name, std::string(level.text)};
  if (std::error_code ignored; std::filesystem::exists(options.path("level"), ignored))
    return options.file("level");
  std::vector<std::string> names = shipped_level_names(game);
  if (can_generate) names.emplace_back("generated");
  options.reject("level", fmt::format("there is no file {}: {}", options.path("level").string(),
                                      unknown_name("level", name, names)));
}

}  // namespace gparcade
