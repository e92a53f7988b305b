#pragma once

#include <cstdint>

#include "games/platformer/rules/world.hpp"

namespace gparcade::platformer {

/// Cells are seen this far from the player's, in each direction.
constexpr int view_radius = 9;

enum class SeenTile : std::uint8_t { nothing, block, ledge, other, tube, brick, question, coin, goal };

/// As in MarioAI, this leaves out stair stones, which are `other`, although they are solid.
constexpr bool is_obstacle(SeenTile tile) {
  return tile == SeenTile::block || tile == SeenTile::tube || tile == SeenTile::brick ||
         tile == SeenTile::question;
}

/// It has no default values, so that an empty list of them costs nothing.
struct SeenObject {
  Kind kind;   ///< A walker that has lost its wings keeps its winged kind.
  int column;  ///< From the player's cell.
  int row;
  float dx;  ///< From the player, in pixels.
  float dy;
  float moved_x;  ///< Since its latest update began.
  float moved_y;

  bool moving_shell() const {
    return kind == Kind::shell && (std::abs(moved_x) > 0.001F || std::abs(moved_y) > 0.001F);
  }
  bool dangerous() const { return is_enemy(kind) || moving_shell(); }
  bool shootable() const { return dangerous() && !is_spiky(kind); }
  bool stompable() const { return is_stompable(kind); }
  bool collectible() const { return is_power_up(kind) || kind == Kind::goal; }
};

using SeenObjects = FixedList<SeenObject, max_objects>;

/// All that a controller may know: what MarioAI shows its agents, and the controller's own past.
class View {
 public:
  explicit View(const World& world) : world_(world), centre_(world.player.own_cell()) {}

  /// At an offset from the player's cell; negative rows are above. Nothing is seen outside the level.
  SeenTile tile(int column, int row) const;
  /// Those whose cell is in view, the newest first.
  SeenObjects objects() const;
  template <class Visit>
  void for_each_object(Visit visit) const {
    for (const Object& object : world_.objects)
      if (const SeenObject seen = seen_as(object); in_view(seen)) visit(seen);
  }
  /// Quicker than visiting them, where the test mostly fails.
  template <class Test>
  bool any_object(Test test) const {
    for (const Object& object : world_.objects)
      if (test(seen_as(object)) && in_view(seen_as(object))) return true;
    return false;
  }

  Size size() const { return world_.tiles.size(); }  ///< Of the level.
  float x() const { return world_.player.x; }
  float y() const { return world_.player.y; }
  Cell centre() const { return centre_; }
  /// Whole pixels from the top left corner of the player's cell.
  int x_in_cell() const { return static_cast<int>(x()) - centre_.column * tile_size; }
  int y_in_cell() const { return static_cast<int>(y()) - centre_.row * tile_size; }
  /// Over the latest tick.
  float moved_x() const { return x() - world_.player.from_x; }
  float moved_y() const { return grounded() ? 0 : y() - world_.player.from_y; }
  bool rising() const { return moved_y() < 0; }

  Mode mode() const { return world_.player.mode; }
  bool grounded() const { return world_.player.grounded; }
  bool jump_ready() const { return world_.player.jump_ready; }
  bool shot_ready() const { return world_.player.shot_ready; }
  bool carrying() const { return world_.player.carrying; }
  const Kills& kills() const { return world_.tally.kills; }
  /// In units of 15 ticks.
  int time_left() const { return world_.time_left(); }

  // What any controller could have noted for itself.
  int tick() const { return world_.tick; }
  Keys last_keys() const { return world_.keys; }
  /// Since the player was last further right than ever before.
  int idle_ticks() const { return world_.idle_ticks; }

  /// The tiles in view as a Terrain, by the level's own columns and rows. What lies beyond the view is
  /// guessed: its edges repeat to either side, with air above and ground below.
  Rows solid(int column) const { return seen_rows(world_.tiles.solid(nearest(column)), nearest(column)); }
  Rows floor(int column) const { return seen_rows(world_.tiles.floor(nearest(column)), nearest(column)); }
  /// Calls `visit(solid, floor)` for each column in view, from the left.
  template <class Visit>
  void for_each_column(Visit visit) const {
    const Rows hidden = hidden_rows(), seen = rows_not_above();
    const Tiles& tiles = world_.tiles;
    for (int column = centre_.column - view_radius; column <= centre_.column + view_radius; ++column) {
      const Rows guessed = tiles.hollow(column) | hidden;
      visit((tiles.solid(column) | guessed) & seen, (tiles.floor(column) | guessed) & seen);
    }
  }

 private:
  static bool in_view(int column, int row) {
    return std::max(std::abs(column), std::abs(row)) <= view_radius;
  }
  bool in_view(const SeenObject& seen) const {
    return in_view(seen.column, seen.row) && centre_.column + seen.column >= 0 && centre_.row + seen.row >= 0;
  }
  [[gnu::always_inline]] SeenObject seen_as(const Object& object) const {
    // The player moves a carried shell after the shell's own update, so its cell lags a tick.
    const Cell place =
        object.was_carried ? Cell{cell(object.from_x), cell(object.from_y)} : object.own_cell();
    return {object.kind,    place.column - centre_.column, place.row - centre_.row, object.x - x(),
            object.y - y(), object.x - object.from_x,      object.y - object.from_y};
  }
  int nearest(int column) const {
    return std::clamp(column, centre_.column - view_radius, centre_.column + view_radius);
  }
  Rows hidden_rows() const {
    const int first_hidden = std::max(centre_.row + view_radius + 1, 0);
    return first_hidden < size().rows ? rows_from(first_hidden) : 0;
  }
  Rows rows_not_above() const { return rows_from(std::max(centre_.row - view_radius, 0)); }
  Rows seen_rows(Rows rows, int column) const {
    return (rows | world_.tiles.hollow(column) | hidden_rows()) & rows_not_above();
  }

  const World& world_;
  Cell centre_;
};

}  // namespace gparcade::platformer
