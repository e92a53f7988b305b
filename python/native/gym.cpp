#include "python/native/gym.hpp"

namespace gparcade::python {
namespace {

Names declare_observations(Table<Gym>& table, const Spaces& spaces) {
  Names numbers;
  for (std::size_t i = 0; i < spaces.sensors.size(); ++i) {
    if (spaces.sensors[i].empty()) continue;
    const auto value = [i](Situation<Gym>& now) { return now.state.observation[i]; };
    const std::string help = fmt::format("number {} of the flattened observation, from 0", i);
    if (spaces.is_boolean[i])
      table.boolean(spaces.sensors[i], help, value);
    else
      table.number(numbers.emplace_back(spaces.sensors[i]), help, value);
  }
  return numbers;
}

/// Gives the action that takes formulas, if there is one.
Names declare_formula_action(Table<Gym>& table, const Spaces& spaces) {
  const int count = static_cast<int>(spaces.action_names.size());
  if (count > max_arity) return {};
  std::vector<Slot> slots;
  for (int i = 0; i < count; ++i) {
    const std::string& name = spaces.action_names[i];
    slots.push_back(spaces.actions == Spaces::Actions::box ? Slot::real(name, spaces.low[i], spaces.high[i])
                                                           : Slot::number(name));
  }
  if (spaces.actions == Spaces::Actions::box) {
    table.real_action("act", "plays these numbers, each held within its range", slots);
    return {"act"};
  }
  if (spaces.actions == Spaces::Actions::multi_binary) {
    const auto switches = [count](Situation<Gym>& now) {
      Action bits = 0;
      for (int i = 0; i < count; ++i) bits |= int{now.number(i) > 0} << i;
      return bits;
    };
    table.action("press", "turns on each switch whose number is above 0", switches, slots);
    return {"press"};
  }
  const auto highest = [count](Situation<Gym>& now) {
    return static_cast<Action>(std::max_element(now.arguments, now.arguments + count) - now.arguments);
  };
  table.action("choose", "plays the action whose number is highest; the first wins a tie", highest, slots);
  return {"choose"};
}

}  // namespace

void Gym::declare(Table<Gym>& table) const {
  const Names numbers = joined(
      {declare_observations(table, spaces), {"add", "subtract", "multiply", "if-less-or-equal", "constant"}});
  Names actions = declare_formula_action(table, spaces);
  if (!actions.empty())
    table.set("formulas", "a formula for each part of the action", joined({actions, numbers}));
  if (spaces.actions == Spaces::Actions::discrete) {
    actions = spaces.action_names;
    for (Action code = 0; const std::string& name : actions) table.action(name, "plays this action", code++);
  }
  table.set("decisions", "a tree of comparisons that leads to an action",
            joined({actions, {"if", "less"}, numbers}));
}

}  // namespace gparcade::python
