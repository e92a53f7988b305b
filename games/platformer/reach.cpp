#include "games/platformer/reach.hpp"

#include <vector>

namespace gparcade::platformer {
namespace {

/// A short script that leads from one foothold to the next.
struct Move {
  Keys first = key::none;
  Keys then = key::none;
  int jump_ticks = 0;

  static constexpr int shortest = 4;

  /// The first tick leaves J up, which readies the jump.
  Keys keys(int tick) const {
    return (tick <= shortest ? first : then) | when(tick >= 1 && tick <= jump_ticks, key::jump);
  }
};

std::vector<Move> all_moves() {
  constexpr Keys dash_left = key::left | key::sprint, dash_right = key::right | key::sprint;
  std::vector<Move> moves;
  for (const Keys first : {dash_left, key::left, key::none, key::right, dash_right}) {
    moves.push_back({first, first, 3});
    for (const Keys then : {dash_left, key::none, dash_right})
      for (const int jump_ticks : {0, 8}) moves.push_back({first, then, jump_ticks});
  }
  return moves;
}

/// A Terrain that notes what the player touches, and changes nothing.
struct Survey {
  const Level& level;
  Reach& reach;
  bool broke_brick = false;

  Size size() const { return level.size(); }
  Rows solid(int column) const { return level.tiles.solid(column); }
  Rows floor(int column) const { return level.tiles.floor(column); }
  Rows coins(int column) const { return level.tiles.coins(column); }

  void touch(Cell place, Probe probe, bool stopped) {
    const bool struck = stopped && probe == Probe::head;
    if (!size().contains(place) || !(struck || (coins(place.column) & row_bit(place.row)) != 0)) return;
    reach.cells[place.column] |= row_bit(place.row);
    broke_brick |= level.tiles.at(place) == Tile::brick && level.mode != Mode::small;
  }
};

class Explorer {
 public:
  explicit Explorer(const Level& level)
      : level_(level),
        reach_{.cells = std::vector<Rows>(level.size().columns)},
        known_((2 * level.size().columns + 1) * speeds) {}

  Reach explore() {
    const std::vector<Move> moves = all_moves();
    Avatar start = level_.new_player();
    start.advance(key::none, level_.tiles);
    footholds_.push_back(start);
    while (!footholds_.empty()) {
      const Avatar from = footholds_.back();
      footholds_.pop_back();
      for (const Move& move : moves) try_move(from, move);
    }
    return reach_;
  }

 private:
  static constexpr int longest_move = 100;
  static constexpr int speeds = 5;

  void try_move(Avatar player, const Move& move) {
    Survey survey{level_, reach_};
    // Past a broken brick the level is no longer the one that is searched.
    for (int tick = 0; tick < longest_move && !player.fell_out(level_.size()) && !survey.broke_brick;
         ++tick) {
      if (level_.is_finish(player.own_cell())) {
        reach_.exit = true;
        return;
      }
      if (tick >= Move::shortest && player.grounded) return note_foothold(player);
      player.advance(move.keys(tick), survey);
    }
  }

  /// Of the footholds that share half a tile and much the same speed, only the first is searched from.
  void note_foothold(const Avatar& player) {
    const int speed = std::clamp(static_cast<int>((player.vx + 10) / 4), 0, speeds - 1);
    Rows& known = known_[cell(2 * player.x) * speeds + speed];
    if ((known & row_bit(cell(player.y + tile_size))) != 0) return;
    known |= row_bit(cell(player.y + tile_size));
    footholds_.push_back(player);
  }

  const Level& level_;
  Reach reach_;
  std::vector<Avatar> footholds_;
  std::vector<Rows> known_;  ///< For each half tile and speed.
};

}  // namespace

Reach explore(const Level& level) { return Explorer(level).explore(); }

bool keep_reachable(Level& level) {
  for (;;) {
    const Reach reach = explore(level);
    bool footing_changed = false;
    level.size().for_each_cell([&](Cell place) {
      const Tile tile = level.tiles.at(place);
      if ((tile != Tile::coin && !is_block(tile)) || reach.has(place)) return;
      level.tiles.set(place, Tile::air);
      footing_changed |= is_block(tile);
    });
    if (!footing_changed) return reach.exit;
  }
}

}  // namespace gparcade::platformer
