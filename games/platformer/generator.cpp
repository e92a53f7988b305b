#include "games/platformer/generator.hpp"

#include <algorithm>
#include <array>

namespace gparcade::platformer {
namespace {

constexpr int level_columns = Size{}.columns;
constexpr int level_rows = Size{}.rows;
constexpr int tubes_from = 3;
constexpr int scenery_from = 6;  // Gaps, hills and blocks.
/// How many kinds of walker, in the order of Kind, each difficulty has.
constexpr std::array<int, max_difficulty + 1> walker_kinds = {0, 0, 1, 1, 2, 3, 3, 6, 7};

/// The columns from `first` up to, but not including, `end`.
struct Span {
  int first = 0;
  int end = 0;

  int width() const { return end - first; }
};

/// Builds a level from left to right, as a row of sections that each have their own floor.
class Builder {
 public:
  Builder(Level& level, Random& random)
      : level_(level), random_(random), hardness_(std::max(level.difficulty - scenery_from, 0)) {}

  void build() {
    floor_ = random_floor();
    lay_section(random_.between(10, 14));
    while (built_ < level_columns - 10) {
      const int first = built_;
      add_random_section();
      add_walkers(first);
    }
    lay_section(level_columns - built_, level_columns);
    level_.place_exit({level_columns - 1, floor_ - 1});
    level_.tiles.set(level_.exit, Tile::exit);
  }

 private:
  int random_floor() { return random_.between(11, level_rows - 1); }
  bool one_in(int count) { return random_.below(count) == 0; }

  /// Bare ground on a new floor. It is cut short at `limit`, which by default leaves a column for the exit.
  Span lay_section(int width, int limit = level_columns - 1) {
    if (level_.difficulty > 0) floor_ = random_floor();
    const Span span{built_, std::min(built_ + width, limit)};
    for (; built_ < span.end; ++built_) level_.tiles.fill(built_, floor_, level_rows, Tile::ground);
    return span;
  }

  /// A blank draw, or one that is too hard for this difficulty, builds nothing.
  void add_random_section() {
    const int plain = 20, tubes = 2 + hardness_, gap = 2 + 2 * hardness_, hill = 1, blank = gap;
    const int draw = random_.below(plain + tubes + gap + hill + blank);
    if (draw < plain) {
      add_plain();
    } else if (draw < plain + tubes) {
      if (level_.difficulty >= tubes_from) add_tubes();
    } else if (level_.difficulty >= scenery_from) {
      if (draw < plain + tubes + gap)
        add_gap();
      else if (draw < plain + tubes + gap + hill)
        add_hill();
    }
  }

  void add_plain() {
    const Span span = lay_section(random_.between(2, 9));
    if (span.width() > 5 && level_.difficulty >= scenery_from) decorate(span, floor_);
  }

  void add_tubes() {
    const Span span = lay_section(random_.between(5, 14));
    int lowest = 1;
    for (int column = span.first + random_.between(1, 4); column + 2 < span.end;
         column += random_.between(3, 6)) {
      const int top = floor_ - random_.between(lowest, 3);
      level_.tiles.fill(column, top, floor_, Tile::tube);
      level_.tiles.fill(column + 1, top, floor_, Tile::tube);
      if (random_.below(7) <= hardness_) level_.spawns.set({column, top}, Kind::piranha);
      lowest = 2;
    }
  }

  void add_gap() {
    constexpr int gap_width = 3;
    const int shoulder = random_.between(2, 6);
    const int width = 2 * shoulder + gap_width;
    const Span span = lay_section(width);
    const bool stairs = one_in(3);
    for (int column = span.first; column < span.end; ++column) {
      const int from_outer_end = std::min(column - span.first, span.first + width - 1 - column);
      if (from_outer_end >= shoulder)
        level_.tiles.fill(column, floor_, level_rows, Tile::air);
      else if (stairs && from_outer_end > 1)
        level_.tiles.fill(column, floor_ - (from_outer_end - 1), floor_, Tile::stone);
    }
  }

  void add_hill() {
    const Span span = lay_section(random_.between(10, 19));
    for (int row = floor_ - random_.between(2, 3); row >= 0; row -= random_.between(2, 3)) {
      const int length = random_.between(1, span.width() / 2);
      const int first = span.first + random_.between(0, length);
      for (int column = first; column < first + length; ++column)
        level_.tiles.set({column, row}, Tile::ledge);
      level_.spawns.set({first, row - 1}, random_walker());
      if (one_in(4)) return decorate({first - 1, std::min(first + length + 1, span.end)}, row);
    }
  }

  Kind random_walker() { return static_cast<Kind>(random_.below(walker_kinds[level_.difficulty])); }

  /// The scan starts below the level, so the first walker of an unbuilt column may be lost.
  void add_walkers(int column) {
    if (walker_kinds[level_.difficulty] == 0) return;
    constexpr std::array chances = {1.0, 1.0 / 2, 2.0 / 3};
    for (int row = level_rows, placed = 0; row >= 1 && placed <= hardness_; --row) {
      const Cell place{column, row};
      if (level_.tiles.at(place) != Tile::air || level_.spawns.at(place)) continue;
      if (!random_.chance(chances[hardness_])) continue;
      level_.spawns.set(place, random_walker());
      ++placed;
    }
  }

  /// Rows of blocks, from the one that lies on `floor` upwards.
  void decorate(Span span, int floor) {
    for (int row = floor - 1; row >= 1; row -= random_.between(3, 8)) {
      const Span trimmed{span.first + random_.below(4), span.end - random_.below(4)};
      if (row == floor - 1 && one_in(4 * (hardness_ + 1))) add_coin_line(trimmed, floor - 2);
      if (trimmed.width() < 3) continue;
      for (int column = trimmed.first; column < trimmed.end; ++column) {
        const Tile block = random_block(column != span.first + 1 && column != span.end - 2);
        if (block == Tile::air) continue;
        level_.tiles.set({column, row}, block);
        if (one_in(4)) add_coin_line(trimmed, row - 2);
      }
    }
  }

  Tile random_block(bool may_be_question) {
    if (may_be_question && one_in(3)) {
      const int content = random_.below(3);
      if (content == 2) return multi_coin_block(random_.between(2, 10));
      return content == 0 ? Tile::power_question : Tile::coin_question;
    }
    if (one_in(4)) return one_in(4) ? Tile::power_brick : Tile::coin_brick;
    return one_in(2) ? Tile::brick : Tile::air;
  }

  void add_coin_line(Span span, int row) {
    if (span.width() < 4) return;
    for (int column = span.first + 1; column < span.end - 1; ++column)
      if (level_.tiles.at({column, row}) == Tile::air) level_.tiles.set({column, row}, Tile::coin);
  }

  Level& level_;
  Random& random_;
  int hardness_;
  int built_ = 0;  ///< Columns so far.
  int floor_ = 0;  ///< The top row of ground in the latest section.
};

}  // namespace

Level generate_level(int difficulty, Random& random) {
  Level level;
  level.difficulty = difficulty;
  Builder(level, random).build();
  return level;
}

}  // namespace gparcade::platformer
