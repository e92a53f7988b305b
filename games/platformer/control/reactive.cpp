// The set `reactive`: a boolean tree for each key, over tests of the present view.

#include "games/platformer/control/declarations.hpp"
#include "games/platformer/sight/habits.hpp"

namespace gparcade::platformer {
namespace {

using Now = Situation<Platformer>;

/// The words of the parameter `kind`.
enum class Sort : std::uint8_t { any, stompable, other };

Keys keys(Now& now) {
  const View view(now.state);
  return when(now.holds(0), key::left) | when(now.holds(1), key::right) |
         when(now.holds(2) && jump_helps(view), key::jump) |
         when(now.holds(3) && !should_reload(view), key::sprint);
}

/// Whether an enemy of the sort in argument 0 lies in a box after `ticks` of straight relative motion.
bool enemy_in_box(Now& now, float x, float y, float reach_x, float reach_y, float ticks) {
  const auto sort = static_cast<Sort>(now.integer(0));
  const View view(now.state);
  const float own_vx = view.moved_x(), own_vy = view.moved_y();
  return view.any_object([&](const SeenObject& object) {
    const bool across = std::abs(object.dx + ticks * (object.moved_x - own_vx) - x) <= reach_x;
    const bool level = std::abs(object.dy + ticks * (object.moved_y - own_vy) - y) <= reach_y;
    return (across & level) && is_threat(object, view) &&
           sort != (object.stompable() ? Sort::other : Sort::stompable);
  });
}

/// Whether `holds` is true of a column from the player's to the one that is `pixels` ahead.
template <auto holds>
bool any_column_ahead(const View& view, float pixels) {
  bool found = false;
  for (int column = view.centre().column; column <= cell(view.x() + pixels); ++column)
    found |= holds(view, column);
  return found;
}

bool is_wall(const View& view, int column) {
  const int row = view.centre().row;
  return (view.solid(column) & (row_bit(row) | (view.mode() == Mode::small ? 0 : row_bit(row - 1)))) != 0;
}
bool is_drop(const View& view, int column) {
  return (view.floor(column) & (row_bit(view.centre().row) | row_bit(view.centre().row + 1))) == 0;
}
bool is_gap(const View& view, int column) {
  return (view.floor(column) & row_bit(view.size().rows - 1)) == 0;
}

void declare_player_tests(Table<Platformer>& table) {
  table.boolean("grounded", "the player is on the ground",
                [](Now& now) { return View(now.state).grounded(); });
  table.boolean("jump-ready", "J would start a jump", [](Now& now) { return View(now.state).jump_ready(); });
  table.boolean("shot-ready", "the player can shoot", [](Now& now) { return View(now.state).shot_ready(); });
  table.boolean("rising", "the player moved up on the last tick",
                [](Now& now) { return View(now.state).rising(); });
  table.boolean("carrying", "the player carries a shell",
                [](Now& now) { return View(now.state).carrying(); });
  table.boolean("mode-below", "the mode (0 small, 1 large, 2 fire) is below m",
                [](Now& now) { return static_cast<int>(View(now.state).mode()) < now.integer(0); },
                {Slot::integer("m", 1, 2)});
  table.boolean("speed-below", "the player moved right by less than v pixels on the last tick",
                [](Now& now) { return View(now.state).moved_x() < now.number(0); },
                {Slot::real("v", -4, 11)});
  table.boolean("fall-below", "the player moved down by less than v pixels on the last tick",
                [](Now& now) { return View(now.state).moved_y() < now.number(0); },
                {Slot::real("v", -14, 16)});
  table.boolean("idle-for", "the player has got no further right for n ticks",
                [](Now& now) { return View(now.state).idle_ticks() >= now.integer(0); },
                {Slot::integer("n", 1, 40)});
}

void declare_tile_tests(Table<Platformer>& table) {
  const Slot pixels = Slot::integer("pixels", 0, 128);
  table.boolean(
      "solid", "the cell at this offset from the player's is solid",
      [](Now& now) {
        const View view(now.state);
        const Cell centre = view.centre();
        return (view.solid(centre.column + now.integer(0)) & row_bit(centre.row + now.integer(1))) != 0;
      },
      {Slot::integer("dx", -1, 5), Slot::integer("dy", -4, 4)});
  table.boolean("wall-within", "a wall is at most this far to the right",
                [](Now& now) { return any_column_ahead<is_wall>(View(now.state), now.number(0)); }, {pixels});
  table.boolean("drop-within", "the floor under the player ends at most this far to the right",
                [](Now& now) { return any_column_ahead<is_drop>(View(now.state), now.number(0)); }, {pixels});
  table.boolean("gap-within", "a bottomless gap is at most this far to the right",
                [](Now& now) { return any_column_ahead<is_gap>(View(now.state), now.number(0)); }, {pixels});
  table.boolean("gap-at", "a bottomless gap is just this far to the right",
                [](Now& now) {
                  const View view(now.state);
                  return is_gap(view, cell(view.x() + now.number(0)));
                },
                {pixels});
  table.boolean("gap-in",
                "after t ticks at its present speed across, the player is x pixels short of a point in a gap",
                [](Now& now) {
                  const View view(now.state);
                  return is_gap(view, cell(view.x() + now.number(0) * view.moved_x() + now.number(1)));
                },
                {Slot::integer("t", 1, 14), Slot::integer("x", -32, 32)});
  table.boolean("floor-within", "there is something to land on at most this many rows under the player",
                [](Now& now) {
                  const View view(now.state);
                  const int row = std::max(view.centre().row, 0);
                  return (view.floor(view.centre().column) >> row & (row_bit(now.integer(0) + 1) - 1)) != 0;
                },
                {Slot::integer("rows", 1, 8)});
}

void declare_enemy_tests(Table<Platformer>& table) {
  const Slot kind = Slot::word("kind", {"any", "stompable", "other"});
  const Slot ticks = Slot::integer("t", 0, 8);
  table.boolean("enemy",
                "an enemy, after t ticks at its present speed relative to the player, is within w and h "
                "pixels of the offset x, y",
                [](Now& now) {
                  return enemy_in_box(now, now.number(1), now.number(2), now.number(3), now.number(4),
                                      now.number(5));
                },
                {kind, Slot::integer("x", -32, 96), Slot::integer("y", -64, 64), Slot::integer("w", 4, 48),
                 Slot::integer("h", 4, 64), ticks});
  table.boolean("enemy-near",
                "an enemy, after t ticks at its present speed relative to the player, is within w and h "
                "pixels of the player",
                [](Now& now) { return enemy_in_box(now, 0, 0, now.number(1), now.number(2), now.number(3)); },
                {kind, Slot::integer("w", 4, 48), Slot::integer("h", 4, 64), ticks});
}

}  // namespace

void declare_reactive(Table<Platformer>& table) {
  table.action(
      "keys",
      "holds each key whose test holds; J only while it has an effect, and S goes up for a tick to shoot",
      [](Now& now) { return keys(now); },
      {Slot::boolean("L"), Slot::boolean("R"), Slot::boolean("J"), Slot::boolean("S")});
  declare_player_tests(table);
  declare_tile_tests(table);
  declare_enemy_tests(table);
  table.set("reactive", "a boolean tree for each key, over tests of what is in view",
            {"keys",         "and",        "or",          "not",         "true",        "grounded",
             "jump-ready",   "shot-ready", "rising",      "mode-below",  "speed-below", "fall-below",
             "idle-for",     "solid",      "wall-within", "drop-within", "gap-within",  "gap-in",
             "floor-within", "gap-at",     "enemy",       "enemy-near"});
}

}  // namespace gparcade::platformer
