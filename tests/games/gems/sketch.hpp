#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "games/gems/gems.hpp"

namespace gparcade::gems::test {

/// A letter for each cell ID. Capitals are at rest and small letters fall. Fireflies are `^<v>`, butterflies
/// `1234` and oranges `5678`; gates and keys are `[]k` for red, `{}j` for blue, `()i` and `/\h`.
constexpr std::string_view letters = R"(@ .OoGgEeW^<v>1234=#MmX~$&%[]k{}j()i/\hNnBb5678)";
static_assert(letters.size() == cell_ids);

/// A cave from rows of letters with `|` between them.
inline Level level_of(std::string_view sketch, int gems_required = 1, int tick_limit = 1000) {
  Level level{{static_cast<int>(std::min(sketch.find('|'), sketch.size())), 0}, tick_limit, gems_required};
  for (const char letter : sketch)
    if (letter != '|') level.cells.push_back(static_cast<Cell>(letters.find(letter)));
  level.extent.height = static_cast<int>(level.cells.size()) / level.extent.width;
  return level;
}

inline std::string sketch_of(const State& state) {
  std::string sketch;
  for (int y = 0; y < state.board.extent().height; ++y) {
    if (y > 0) sketch += '|';
    for (int x = 0; x < state.board.extent().width; ++x) sketch += letters[id_of(state.board[{x, y}])];
  }
  return sketch;
}

inline State after(State state, std::string_view actions) {
  for (const char& action : actions) advance(state, Gems::parse_action({&action, 1}).value());
  return state;
}

/// A cave of cells drawn from `palette`. Some are wider than one word of a bitboard, and some are high.
inline State random_cave(Random& random, std::string_view palette) {
  Level level{{random.chance(0.2) ? random.between(60, 70) : random.between(1, 12),
               random.between(1, random.chance(0.1) ? 40 : 10)},
              1000,
              2};
  for (int cell = 0; cell < level.extent.cells(); ++cell)
    level.cells.push_back(static_cast<Cell>(letters.find(random.pick(palette))));
  level.cells[random.below(level.cells.size())] = Cell::agent;
  return State(level, {.magic_ticks = 5});
}

}  // namespace gparcade::gems::test
