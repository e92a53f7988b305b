#pragma once

#include <string_view>
#include <vector>

#include "games/platformer/platformer.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::platformer {

/// The y of a body that stands on row 14.
constexpr float ground_y = 223;

/// A level of flat ground in row 14, with a picture of tiles drawn on it from column 0. The picture's last
/// line is row 13. The player starts on the ground in the middle of column 2.
inline Level level_with(const std::vector<std::string_view>& picture = {}, Mode mode = Mode::fire) {
  Level level;
  level.start_x = 40;
  level.start_y = ground_y;
  level.mode = mode;
  level.place_exit({255, 13});
  for (int column = 0; column < level.size().columns; ++column) level.tiles.set({column, 14}, Tile::ground);
  int row = 14 - static_cast<int>(picture.size());
  for (const std::string_view line : picture) {
    for (int column = 0; const char tile : line) level.tiles.set({column++, row}, static_cast<Tile>(tile));
    ++row;
  }
  return level;
}

/// A world in which the player has come to rest and is ready to jump.
struct Scene : World {
  explicit Scene(const Level& made = level_with()) : own_level(made) {
    enter(own_level);
    hold("-", 3);
  }
  Scene(const Scene&) = delete;

  void hold(std::string_view letters, int ticks = 1) {
    for (int i = 0; i < ticks && status == Status::running; ++i)
      play_tick(*Platformer::parse_action(letters));
  }

  /// Holds the keys until `done`, and gives the ticks that it took.
  template <class Done>
  int hold_until(std::string_view letters, Done done) {
    int ticks = 0;
    for (; !done() && ticks < 500; ++ticks) hold(letters);
    REQUIRE(done());
    return ticks;
  }

  /// Puts an object at the end of the list.
  Object& put(Kind kind, float x, float facing, float y = ground_y) {
    ++listed;
    return objects.add(
        {{.x = x, .y = y, .vy = 0.5F, .facing = facing, .grounded = true}, kind, is_winged(kind)});
  }

  /// Lets the player fall towards the ground from 30 pixels up.
  void drop() {
    player.y = ground_y - 30;
    player.grounded = false;
  }

  int count(Kind kind) const {
    return static_cast<int>(std::count_if(objects.begin(), objects.end(),
                                          [kind](const Object& object) { return object.kind == kind; }));
  }

  Level own_level;
};

}  // namespace gparcade::platformer
