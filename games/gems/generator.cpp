#include "games/gems/generator.hpp"

#include "games/gems/terrain.hpp"

namespace gparcade::gems {
namespace {

using grid::Point;
using enum Cell;

class Digger {
 public:
  Digger(grid::Extent extent, Random& random)
      : random_(random),
        level_{extent, std::min(3 * extent.cells() / 2, max_ticks), 0, std::vector(extent.cells(), steel)} {}

  Level dig() {
    const int cells = level_.extent.cells();
    scatter();
    for (int walls = random_.between(1, 1 + cells / 200); walls > 0; --walls) build_wall();
    for (int dens = random_.between(0, 1 + cells / 250); dens > 0; --dens) dig_den();
    const Point start = inner_point(1);
    // The exit is in the side wall that is farther from the start.
    const Point exit{2 * start.x < level_.extent.width ? level_.extent.width - 1 : 0, inner_point(1).y};
    level_[start] = agent;
    level_[exit] = closed_exit;
    prop_up();
    return level_;
  }

 private:
  Point inner_point(int margin) {
    return {random_.between(margin, level_.extent.width - 1 - margin),
            random_.between(margin, level_.extent.height - 1 - margin)};
  }

  void scatter() {
    const int gems = random_.between(4, 8);
    const int boulders = gems + random_.between(18, 30);
    const int gaps = boulders + random_.between(3, 12);
    for (int cell = 0; cell < level_.extent.cells(); ++cell) {
      if (level_.extent.on_edge(level_.extent.point_of(cell))) continue;
      const int percent = random_.below(100);
      level_.cells[cell] = percent < gems       ? gem
                           : percent < boulders ? boulder
                           : percent < gaps     ? empty
                                                : dirt;
    }
  }

  void build_wall() {
    const Point step = grid::offset_of(random_.pick(grid::directions));
    Point at = inner_point(2);
    for (int length = random_.between(4, 16); length > 0 && !level_.extent.on_edge(at);
         --length, at = at + step)
      level_[at] = brick;
  }

  /// A creature patrols around a gem, in a hollow that dirt closes off.
  void dig_den() {
    const Point centre = inner_point(3);
    for (int y = -2; y <= 2; ++y)
      for (int x = -2; x <= 2; ++x) level_[centre + Point{x, y}] = x * x == 4 || y * y == 4 ? dirt : empty;
    level_[centre] = gem;
    level_[centre + Point{0, 1}] = dirt;
    level_[centre + Point{0, -1}] = facing(random_.chance(0.7) ? firefly : butterfly, Direction::left);
  }

  /// Puts dirt wherever something would drop or roll.
  void prop_up() {
    const int width = level_.extent.width;
    std::vector<Cell>& cells = level_.cells;
    for (int cell = 0; cell < level_.extent.cells(); ++cell) {
      if (!kinds::resting.has(cells[cell])) continue;
      const int under = cell + width;
      if (cells[under] == empty) cells[under] = dirt;
      for (const int side : {-1, 1})
        if (kinds::round.has(cells[under]) && cells[cell + side] == empty && cells[under + side] == empty)
          cells[under + side] = dirt;
    }
  }

  Random& random_;
  Level level_;
};

/// The gems that the agent has a path to, or 0 if it has none to the exit or starts near a creature.
int gems_on_offer(const Level& level) {
  const State state(level);
  const Board& board = state.board;
  Terrain terrain;
  const Bits reach = terrain.reach(state);
  Bitboard doorstep;
  board.compute(doorstep, [&](int word) { return board.beside(board.layer(Layer::closed_exit), word); });
  if (!overlap(reach, doorstep) || board.is_near(state.agent, Layer::creature, 3)) return 0;
  return count_common(reach, board.layer(Layer::gem));
}

}  // namespace

Level generate_level(grid::Extent extent, Seed seed) {
  Random random(seed, Purpose::level);
  while (true) {
    Level level = Digger(extent, random).dig();
    const int gems = gems_on_offer(level);
    level.gems_required = gems * 9 / 10;
    if (level.gems_required > 0 && 2 * gems > level.count(kinds::gems)) return level;
  }
}

}  // namespace gparcade::gems
