#include "experiments/view/gamepad.hpp"

#include <utility>

namespace gparcade::view {

using enum Controls::Steering;

bool Gamepad::press(char key) {
  const auto button = std::find_if(controls_.buttons.begin(), controls_.buttons.end(),
                                   [key](const Controls::Button& candidate) { return candidate.key == key; });
  if (button == controls_.buttons.end()) return false;
  if (controls_.steering == sticky || controls_.steering == turns) {
    pressed_ = key;
  } else if (holds_keys()) {
    latch(*button);
  } else if (down_.find(key) == std::string::npos) {
    if (!latches_) down_ += key;
    if (controls_.steering == stepped)
      queue(key);
    else
      pressed_ += key;
  }
  return true;
}

void Gamepad::latch(const Controls::Button& button) {
  const bool was_down = std::erase(down_, button.key) > 0;
  if (is_arrow(button.key)) std::erase_if(down_, is_arrow);
  if (button.latch_ticks > 0) ticks_left_[button.key] = button.latch_ticks;
  const bool toggles = !is_arrow(button.key) && button.latch_ticks == 0;
  if (!toggles || !was_down) down_ += button.key;
}

void Gamepad::queue(char key) {
  constexpr std::size_t most_queued = 3;
  // A terminal repeats a key faster than the game ticks, and those repeats must not delay the next key.
  if (latches_ && key != counted_ && pressed_.size() == 1) std::erase(pressed_, counted_);
  if (pressed_.size() < most_queued && !(latches_ && pressed_.ends_with(key))) pressed_ += key;
}

void Gamepad::let_go() {
  down_.clear();
  pressed_.clear();
}

Pad Gamepad::take() {
  if (controls_.steering == sticky) return {pressed_};
  if (controls_.steering == held) {
    Pad pad{down_ + std::exchange(pressed_, {})};
    for (auto& [key, ticks] : ticks_left_)
      if (ticks > 0 && --ticks == 0) release(key);
    return pad;
  }
  if (pressed_.empty()) return {down_.empty() ? "" : std::string{down_.back()}};
  counted_ = pressed_.front();
  pressed_.erase(0, 1);
  return {std::string{counted_}};
}

}  // namespace gparcade::view
