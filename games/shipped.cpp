#include "games/shipped.hpp"

#include <fmt/format.h>

#include "games/foreign_forms.hpp"
#include "games/level_files.hpp"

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
  const std::filesystem::path path = options.path("level");
  if (const Value* given = options.given("level"); given != nullptr && given->contents)
    return options.file("level", {path.string(), *given->contents});
  std::error_code ignored;
  if (std::optional<TextFile> file = exists(path, ignored) ? read_text_file(path) : numbered_level(path)) {
    refuse_foreign_form(*file);
    return options.file("level", std::move(*file));
  }
  std::vector<std::string> names = shipped_level_names(game);
  if (can_generate) names.emplace_back("generated");
  options.reject("level",
                 fmt::format("there is no file {}: {}", path.string(), unknown_name("level", name, names)));
}

}  // namespace gparcade
