#include "games/runner/agents.hpp"

namespace gparcade::runner {
namespace {

void declare_moves(Table<Runner>& table) {
  table.action("stay", "keeps the height", stay);
  table.action("move-up", "goes 6 pixels up", up);
  table.action("move-down", "goes 6 pixels down", down);
  table.action("steer", "goes up if x is below -0.5, down if it is above 0.5, and else stays",
               [](Now& now) -> Action {
                 return now.number(0) < -0.5F ? up : now.number(0) > 0.5F ? down : stay;
               },
               {Slot::number("x")});
  table.rating(
      [](Now&) {
        return Candidates{{stay, up, down}, 3};
      },
      [](Now& now) { return now.candidate; }, stay);
  table.constants(-2, 2);
}

void declare_position(Table<Runner>& table) {
  table.candidate_number("move", "the move being rated: -1 up, 0 stay, 1 down",
                         [](Now& now) { return direction(now.candidate); });
  table.candidate_number("y", "units from the top of the view to the player",
                         [](Now& now) { return in_units(y_after(now)); });
  table.candidate_number("off-centre", "units between the player and the middle of the view",
                         [](Now& now) { return off_centre(now); });
  table.number("speed", "the stage's speed", [](Now& now) { return now.state.timeline->speed; });
  table.number("goal-dx", "units to the goal; 99 while it is out of view", [](Now& now) {
    const float distance = distance_to(now.state, now.state.course().width);
    return distance < in_units(view_width - player_right) ? distance : absent;
  });
  table.number("in-substage", "1 in a substage, else 0", [](Now& now) { return now.state.bookmark ? 1 : 0; });
}

void declare_dangers(Table<Runner>& table) {
  table.candidate_number("room-up", "free units straight up, to a hazard or the ceiling",
                         [](Now& now) { return room(now, -1); });
  table.candidate_number("room-down", "free units straight down, to a hazard or the floor",
                         [](Now& now) { return room(now, 1); });
  table.candidate_number("time-ahead",
                         "ticks / 25 until he is hit if he keeps his height; 99 if the way is clear",
                         [](Now& now) { return holding_time(now, 0); });
  table.candidate_number("time-above", "the same, one unit higher",
                         [](Now& now) { return holding_time(now, -1); });
  table.candidate_number("time-below", "the same, one unit lower",
                         [](Now& now) { return holding_time(now, 1); });
  table.candidate_number(
      "escape-time", "the same, if he goes on with this move for as long as is best, then keeps his height",
      [](Now& now) { return escape_time(now); });
  table.candidate_number("survival-time", "the same, if all his later moves are the best for what is in view",
                         [](Now& now) { return survival_time(now); });
}

void declare_walls(Table<Runner>& table) {
  table.number("wall-dx", "units to the next column with a wall; 99 if none is in view", [](Now& now) {
    const std::optional<int> column = next_wall(now.state);
    return column ? distance_to(now.state, *column) : absent;
  });
  table.candidate_number("gap-dy",
                         "units down to the middle of that column's nearest opening; 99 if there is none",
                         [](Now& now) { return nearest_gap(now).offset; });
  table.candidate_number("gap-distance", "gap-dy without its sign",
                         [](Now& now) { return std::abs(nearest_gap(now).offset); });
  table.candidate_number("gap-size", "the height of that opening",
                         [](Now& now) { return nearest_gap(now).size; });
}

Timeline::NextFireball next_fireball(const Now& now) {
  return now.state.timeline->next_fireball(now.state.clock);
}

void declare_fireballs(Table<Runner>& table) {
  table.number("fire-dx", "units to the fireball that reaches his column next; 99 if none is in view",
               [](Now& now) {
                 const auto [left, row, speed] = next_fireball(now);
                 return speed > 0 ? in_units(left - player_right) : absent;
               });
  table.candidate_number("fire-dy", "units down to that fireball", [](Now& now) {
    const auto [left, row, speed] = next_fireball(now);
    return speed > 0 ? in_units(offset_to(now, row * unit, fireball_height)) : absent;
  });
  table.number("fire-speed", "the pixels by which that fireball closes in on each tick", [](Now& now) {
    const int speed = next_fireball(now).speed;
    return speed > 0 ? static_cast<float>(speed) : absent;
  });
}

void declare_portals(Table<Runner>& table) {
  table.number("portal-dx", "units to the next unused portal; 99 if none is in view", [](Now& now) {
    const Portal* portal = next_portal(now.state);
    return portal != nullptr ? distance_to(now.state, portal->cell.x) : absent;
  });
  table.candidate_number("portal-dy", "units down to that portal", [](Now& now) {
    const Portal* portal = next_portal(now.state);
    return portal != nullptr ? in_units(offset_to(now, portal->cell.y * unit, unit)) : absent;
  });
  table.number("portal-gain",
               "-1, 0 or 1 as that portal would lower, keep or raise the score; 0 if there is none",
               [](Now& now) {
                 const Portal* portal = next_portal(now.state);
                 return portal != nullptr ? gain_of(now.state, *portal) : 0;
               });
}

void declare_measures(Table<Runner>& table) {
  table.measure("distance", "the units covered, in levels and substages",
                [](Now& now) { return static_cast<double>(now.state.distance) / unit; });
  table.measure("progress", "the share of the levels' length that was covered",
                [](Now& now) { return share_covered(now.state); });
  table.measure("levels", "the levels finished",
                [](Now& now) { return now.state.level + (now.state.status == Status::won ? 1 : 0); });
  table.measure("died", "1 if the player hit something, else 0",
                [](Now& now) { return now.state.status > Status::timed_out; });
}

void declare_sets(Table<Runner>& table) {
  const Names arithmetic = {"constant", "add", "subtract", "multiply",
                            "divide",   "min", "max",      "if-less-or-equal"};
  const Names plain = {"y",       "room-up", "room-down", "time-ahead", "time-above",  "time-below",
                       "wall-dx", "gap-dy",  "gap-size",  "fire-dx",    "fire-dy",     "fire-speed",
                       "speed",   "goal-dx", "portal-dx", "portal-dy",  "portal-gain", "in-substage"};
  const Names full =
      joined({{"rate", "move", "off-centre", "gap-distance", "escape-time"}, plain, arithmetic});
  table.set("full", "rates each move; looks one manoeuvre ahead", full);
  table.set("basic", "rates each move by distances and times alone", joined({{"rate"}, plain, arithmetic}));
  table.set("steering", "one number steers, from the sensors of basic",
            joined({{"steer"}, plain, arithmetic}));
  table.set("foresight", "full, and a sensor that has searched every way through the view",
            joined({full, {"survival-time"}}));
}

}  // namespace

void Runner::declare(Table<Runner>& table) {
  declare_moves(table);
  declare_position(table);
  declare_dangers(table);
  declare_walls(table);
  declare_fireballs(table);
  declare_portals(table);
  declare_sets(table);
  declare_measures(table);

  table.agent<Still>("still", "never moves");
  table.agent<RandomPlayer>("random", "plays a random move on each tick");
  table.agent<Dodger>("dodger", "steers away from the nearest hazard in his way");
  table.agent<Pilot>("pilot", "heads for the gap in the next wall, unless that would soon be fatal");
  table.agent("escaper", "plays the move with the longest escape-time", "(rate escape-time)");
  table.agent<Planner>("planner", "searches every way through what is in view");

  table.behaviour("portals", "the portals entered", {0, 4});
  table.behaviour("last-row", "the row in which the episode ended", {0, rows});
}

}  // namespace gparcade::runner
