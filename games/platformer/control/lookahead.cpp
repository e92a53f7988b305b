// The set `lookahead`: one tree rates the forecast of each plan.

#include "games/platformer/control/declarations.hpp"

namespace gparcade::platformer {
namespace {

using Now = Situation<Platformer>;

Planner& planner(Now& now) {
  Platformer::Memory& memory = now.memory;
  if (memory.planner_tick != now.tick) memory.planner.observe(View(now.state));
  memory.planner_tick = now.tick;
  return memory.planner;
}

const Forecast& forecast(Now& now) { return planner(now).forecast(now.candidate); }
Keys plan(const Now& now) { return plans[now.candidate]; }
float share_of_forecast(int ticks) { return static_cast<float>(ticks) / forecast_ticks; }

Candidates candidates(Now& now) {
  if (planner(now).keeps_plan()) return {{planner(now).last_plan()}, 1};
  Candidates all;
  for (int i = 0; i < static_cast<int>(plans.size()); ++i) all.add(i);
  return all;
}

// Each sensor is scaled to about 1, so that sums and constants start in the right range.
void declare_forecasts(Table<Platformer>& table) {
  table.candidate_number("progress", "how far right the plan leads, in units of 4 tiles",
                         [](Now& now) { return forecast(now).progress / 64; });
  table.candidate_number("height-gained", "how far up the plan leads, in units of 4 tiles",
                         [](Now& now) { return forecast(now).height_gained / 64; });
  table.candidate_number("final-speed",
                         "the speed to the right at the plan's end, in units of 10 pixels a tick",
                         [](Now& now) { return forecast(now).final_speed / 10; });
  table.candidate_number("hurt", "1 if the plan leads to damage",
                         [](Now& now) { return forecast(now).hurt(); });
  table.candidate_number("safe-time", "the share of the plan that passes before any damage",
                         [](Now& now) { return share_of_forecast(forecast(now).safe_ticks); });
  table.candidate_number("clearance",
                         "the plan's least distance from an enemy that it does not stomp, in tiles, up to 3",
                         [](Now& now) { return static_cast<float>(forecast(now).clearance) / tile_size; });
  table.candidate_number("stomps", "how many enemies the plan stomps",
                         [](Now& now) { return forecast(now).stomps; });
  table.candidate_number("pit", "1 if the plan ends in a gap", [](Now& now) { return forecast(now).pit; });
  table.candidate_number("blocked", "1 if the plan ends against a wall",
                         [](Now& now) { return forecast(now).blocked; });
  table.candidate_number("air-time", "the share of the plan that passes before the player is on the ground",
                         [](Now& now) { return share_of_forecast(forecast(now).ticks_to_land); });
  table.candidate_number("ends-grounded", "1 if the plan ends on the ground",
                         [](Now& now) { return forecast(now).ends_grounded; });
}

void declare_context(Table<Platformer>& table) {
  table.candidate_number("jumps", "1 if the plan holds J",
                         [](Now& now) { return has(plan(now), key::jump); });
  table.candidate_number("direction", "1 if the plan holds R, -1 if it holds L, else 0", [](Now& now) {
    return has(plan(now), key::right) ? 1 : has(plan(now), key::left) ? -1 : 0;
  });
  table.candidate_number("same-plan", "1 if the plan was played on the last tick",
                         [](Now& now) { return now.candidate == planner(now).last_plan(); });
  table.number("on-ground", "1 if the player is on the ground",
               [](Now& now) { return View(now.state).grounded(); });
  table.number("gap-in-view", "1 if a bottomless gap is in view",
               [](Now& now) { return planner(now).sees_gap(); });
  table.number("mode", "0 if the player is small, 1 if large, 2 in fire mode",
               [](Now& now) { return static_cast<int>(View(now.state).mode()); });
  table.number("idle-time", "the time since the player last got further right, in units of 16 ticks",
               [](Now& now) { return static_cast<float>(View(now.state).idle_ticks()) / 16; });
}

}  // namespace

void declare_lookahead(Table<Platformer>& table) {
  table.rating([](Now& now) { return candidates(now); },
               [](Now& now) { return planner(now).commit(now.candidate, View(now.state)); });
  declare_forecasts(table);
  declare_context(table);
  table.constants(-2, 2);
  table.set("lookahead", "one tree rates eight plans by a forecast of each, and the best is played",
            {"rate",      "add",           "subtract",         "multiply",
             "min",       "max",           "if-less-or-equal", "constant",
             "progress",  "height-gained", "final-speed",      "hurt",
             "safe-time", "clearance",     "stomps",           "pit",
             "blocked",   "air-time",      "ends-grounded",    "jumps",
             "direction", "same-plan",     "gap-in-view",      "on-ground",
             "mode",      "idle-time"});
}

}  // namespace gparcade::platformer
