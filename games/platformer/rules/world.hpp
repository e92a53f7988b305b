#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "games/platformer/rules/fixed_list.hpp"
#include "games/platformer/rules/level.hpp"

namespace gparcade::platformer {

/// No more are created while this many exist. Generated levels stay far below it.
constexpr int max_objects = 128;

enum class Status : std::uint8_t { running, won, killed, fell, timed_out };

struct Kills {
  int total = 0;
  int by_stomp = 0;
  int by_fireball = 0;
  int by_shell = 0;
};

/// What the player has earned. It is carried from one level to the next.
struct Tally {
  int score = 0;
  int coins = 0;
  int power_ups = 0;
  int damage = 0;  ///< The times that it was hurt.
  Kills kills;

  void add_coin() {
    ++coins;
    score += 10;
  }
};

/// One level in play.
struct World {
  const Level* level = nullptr;
  int tick = 0;  ///< Ticks played in this level.
  Status status = Status::running;
  Kind killer = Kind::goomba;  ///< Where the status is `killed`.
  Keys keys = key::none;       ///< Those of the latest tick.
  Avatar player;
  Tally tally;

  float furthest = 0;  ///< The player's greatest x.
  int idle_ticks = 0;  ///< Since `furthest` last grew.

  // Aids to debugging, which a viewer may switch at any time.
  bool creatures_frozen = false;  ///< Enemies and shells stay where they are.
  bool flying = false;            ///< The player ignores gravity: J climbs and D descends.

  /// The first `listed` take part in the tick; the rest were created during it. Between ticks all are listed.
  FixedList<Object, max_objects> objects{};
  int listed = 0;
  int first_column = 0;  ///< With `last_column`, where spawn points were in range on the latest tick.
  int last_column = -1;
  SpawnRows ready_to_spawn;  ///< The points whose object is neither in play nor killed.
  Tiles tiles;

  /// Keeps the tally and the aids. The level must outlive its play.
  void enter(const Level& next);
  void play_tick(Keys pressed);

  bool player_dead() const { return status > Status::won; }
  /// The left edge of the screen.
  float camera() const {
    return std::max(0.0F, std::min(player.x - screen_width / 2, tiles.size().width() - screen_width));
  }
  int time_left() const { return (level->ticks - tick) / 15; }
  std::span<Object> listed_objects() { return {objects.begin(), objects.begin() + listed}; }
};

}  // namespace gparcade::platformer
