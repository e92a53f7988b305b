#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/setup/game_setup.hpp"
#include "experiments/view/cells.hpp"
#include "experiments/view/svg.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

enum class LevelFormat : std::uint8_t { text, svg, source };

std::string drawing_of(const Arena& arena, const Preview& request) {
  if (std::optional<std::string> own = arena.preview(request)) return std::move(*own);
  if (!request.part.empty() && !arena.preview({request.seed, false, request.part}))
    throw InputError({"--stage"}, fmt::format("{} has no stages", arena.name));
  Picture picture{.whole_level = true, .part = request.part};
  arena.begin(request.seed)->draw(picture);
  if (picture.is_blank()) throw InputError(fmt::format("{} has no picture", arena.name));
  return request.svg ? view::svg_of(picture) : view::cells_of(picture).text();
}

void preview(const Invocation& invocation) {
  const auto format = static_cast<LevelFormat>(invocation.choice("format", {"text", "svg", "source"}));
  const Value config = invocation.operands.empty()
                           ? invocation.game_changes()
                           : invocation.game_changes("game.level", invocation.operands[0]);
  const GameSetup game(config, invocation.catalog);
  const Arena& arena = *game.arena;

  const Preview request{invocation.seed(), format == LevelFormat::svg, invocation.text("stage").value_or("")};
  if (const std::span<const ListedLevel> levels = levels_of(arena); !levels.empty()) {
    if (format != LevelFormat::text)
      throw InputError({"--format"},
                       fmt::format("this format holds one level, but there are {}; name one, such as {}",
                                   levels.size(), levels.front().name));
    for (const ListedLevel& level : levels)
      fmt::print("{}\n{}\n", level.name, drawing_of(*level.arena, request));
    return;
  }
  if (format != LevelFormat::source) return fmt::print("{}", drawing_of(arena, request));
  if (invocation.has("stage")) throw InputError({"--stage"}, "works only with the formats text and svg");
  const std::optional<std::string> source = arena.level_source(request.seed);
  if (!source) throw InputError({"--format"}, fmt::format("{} has no level files", arena.name));
  fmt::print("{}", *source);
}

}  // namespace

Command preview_command() {
  return {"preview",
          "[FILE]",
          "Draws a level: a file, a shipped one or a generated one.",
          {{"format", "NAME", "text, svg, or source for the level's file", "text"},
           {"seed", "N", "of a generated level", "1"},
           {"stage", "NAME", "one stage of a runner course"}},
          {"preview --game runner course.txt", "preview --game platformer --seed 7 --format svg",
           "preview --game gems --level generated --format source"},
          preview,
          {"json"}};
}

}  // namespace gparcade
