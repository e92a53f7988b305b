#include "games/platformer/control/declarations.hpp"

namespace gparcade::platformer {
namespace {

using Now = Situation<Platformer>;

void declare_measures(Table<Platformer>& table) {
  table.measure(
      "distance", "the furthest that the player got to the right, in tiles, over all levels", [](Now& now) {
        return now.state.level_index * now.state.tiles.size().columns + now.state.furthest / tile_size;
      });
  table.measure("coins", "the coins collected", [](Now& now) { return now.state.tally.coins; });
  table.measure("kills",
                "the enemies killed by a stomp, a fireball or a shell; as in MarioAI, one by a carried shell "
                "counts twice",
                [](Now& now) { return now.state.tally.kills.total; });
  table.measure("stomped", "the enemies killed by a stomp",
                [](Now& now) { return now.state.tally.kills.by_stomp; });
  table.measure("shot", "the enemies killed by a fireball",
                [](Now& now) { return now.state.tally.kills.by_fireball; });
  table.measure("powerups", "the mushrooms and flowers taken",
                [](Now& now) { return now.state.tally.power_ups; });
  table.measure("damage", "the times that an enemy or shell hurt the player",
                [](Now& now) { return now.state.tally.damage; });
  table.measure("mode", "at the end: 0 small, 1 large, 2 fire",
                [](Now& now) { return static_cast<int>(now.state.player.mode); });
  table.measure("levels", "the exits reached",
                [](Now& now) { return now.state.level_index + (now.state.status == Status::won ? 1 : 0); });
  table.measure("died", "1 if the player was killed or fell, else 0", [](Now& now) {
    return now.state.status == Status::killed || now.state.status == Status::fell;
  });
}

}  // namespace

void Platformer::declare(Table<Platformer>& table) {
  declare_lookahead(table);
  declare_reactive(table);
  declare_agents(table);
  declare_measures(table);
  table.behaviour("airborne", "the share of ticks off the ground", {0, 1});
  table.behaviour("speed", "pixels to the right a tick", {0, 11});
}

}  // namespace gparcade::platformer
