#include "games/platformer/control/agents.hpp"

#include "games/platformer/control/agent.hpp"
#include "games/platformer/control/declarations.hpp"
#include "games/platformer/sight/habits.hpp"

namespace gparcade::platformer {
namespace {

constexpr Keys dash = key::right | key::sprint;

bool trouble_ahead(const View& view) {
  for (int column = 1; column <= 3; ++column)
    if (is_obstacle(view.tile(column, 0)) || is_obstacle(view.tile(column, -1))) return true;
  const SeenObjects objects = view.objects();
  return std::any_of(objects.begin(), objects.end(), [](const SeenObject& object) {
    const int furthest = object.row == 0 ? 3 : object.row == -1 ? 2 : 0;
    return object.dangerous() && object.column >= 1 && object.column <= furthest;
  });
}

float worth(const Forecast& forecast) {
  const int harm = forecast.hurt() ? 300 - 15 * forecast.safe_ticks : 0;
  return forecast.progress + forecast.height_gained / 4 +
         static_cast<float>(std::min(forecast.clearance, 16) - harm - (forecast.pit ? 1000 : 0));
}

}  // namespace

Keys SprinterAgent::operator()(const View& /*view*/) const { return dash; }

Keys JumperAgent::operator()(const View& view) const { return dash | when(jump_helps(view), key::jump); }

Keys ForwardAgent::operator()(const View& view) const {
  return dash | when(view.rising() || (view.jump_ready() && trouble_ahead(view)), key::jump);
}

Keys ShooterAgent::operator()(const View& view) const {
  return ForwardAgent{}(view) & ~when(should_reload(view), key::sprint);
}

Keys RandomAgent::operator()(const View& /*view*/) {
  Keys keys = random_.below(6) == 0 ? key::left : key::right;
  for (const Keys other : {key::sprint, key::jump}) keys |= when(random_.chance(0.5), other);
  return keys;
}

Keys LookaheadAgent::operator()(const View& view) {
  planner_.observe(view);
  if (planner_.keeps_plan()) return planner_.commit(planner_.last_plan(), view);
  int best = 0;
  for (int plan = 1; plan < static_cast<int>(plans.size()); ++plan)
    if (worth(planner_.forecast(plan)) > worth(planner_.forecast(best))) best = plan;
  return planner_.commit(best, view);
}

void declare_agents(Table<Platformer>& table) {
  declare_agent<SprinterAgent>(table, "sprinter", "sprints right, and never jumps");
  declare_agent<JumperAgent>(table, "jumper", "sprints right, and jumps whenever it can");
  declare_agent<ForwardAgent>(table, "forward", "sprints right, and jumps at an enemy or obstacle ahead");
  declare_agent<ShooterAgent>(table, "shooter", "plays as `forward`, and shoots whenever it can");
  declare_agent<RandomAgent>(table, "random", "presses random keys, mostly to the right");
  declare_agent<LookaheadAgent>(table, "lookahead",
                                "rates the plans of the set `lookahead` with a fixed weighted sum");
}

}  // namespace gparcade::platformer
