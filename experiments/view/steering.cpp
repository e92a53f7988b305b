#include "experiments/view/steering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace gparcade::view {
namespace {

struct KeyPair {
  char low;
  char high;
};
constexpr std::array<KeyPair, max_arity> real_keys{{{arrow::left, arrow::right},
                                                    {arrow::down, arrow::up},
                                                    {'1', '2'},
                                                    {'3', '4'},
                                                    {'5', '6'},
                                                    {'7', '8'},
                                                    {'9', '0'},
                                                    {'z', 'x'}}};

std::map<char, const Primitive*> actions_by_digit(const Language& language) {
  std::map<char, const Primitive*> actions;
  for (char digit = '1'; const Primitive& primitive : language.primitives())
    if (primitive.op == Op::move && digit <= '9') actions[digit++] = &primitive;
  return actions;
}

AnyAction real_action_of(const Pad& pad, const std::vector<Slot>& slots) {
  AnyAction action;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot& slot = slots[i];
    const bool low = pad.holds(real_keys[i].low), high = pad.holds(real_keys[i].high);
    action.reals[i] = low == high ? std::clamp(0.0F, slot.low, slot.high) : low ? slot.low : slot.high;
  }
  return action;
}

}  // namespace

Controls controls_of(const Arena& arena) {
  Controls controls;
  arena.declare_controls(controls);
  if (!controls.buttons.empty()) return controls;
  if (const Primitive* real = arena.language().real_action()) {
    controls.steering = Controls::Steering::held;
    for (std::size_t i = 0; i < real->slots.size(); ++i) {
      const Slot& slot = real->slots[i];
      for (const auto& [key, value] :
           {std::pair(real_keys[i].low, slot.low), std::pair(real_keys[i].high, slot.high)})
        controls.buttons.push_back({key, fmt::format("{}: {} = {}", real->name, slot.name, value)});
    }
  }
  for (const auto& [digit, action] : actions_by_digit(arena.language())) {
    controls.buttons.push_back({digit, action->name});
    controls.steering = Controls::Steering::turns;
  }
  return controls;
}

AnyAction action_of(const Pad& pad, const Session& session, const Language& language) {
  if (const std::optional<AnyAction> action = session.steer(pad)) return *action;
  if (const Primitive* real = language.real_action()) return real_action_of(pad, real->slots);
  for (const auto& [digit, action] : actions_by_digit(language))
    if (pad.holds(digit)) return action->move;
  return 0;
}

}  // namespace gparcade::view
