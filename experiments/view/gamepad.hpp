#pragma once

#include <map>

#include "gp/game/picture.hpp"

namespace gparcade::view {

/// Turns presses and releases, which come at any time, into the keys that count on each tick.
class Gamepad {
 public:
  /// `latches` is for a terminal, which reports no releases. The controls must outlive this.
  Gamepad(const Controls& controls, bool latches) : controls_(controls), latches_(latches) {}

  /// False if the key is not one of the game's.
  bool press(char key);
  void release(char key) { std::erase(down_, key); }
  void let_go();
  /// The keys of the next tick.
  Pad take();

  /// Whether keys stay down by themselves, and need a key that lets them go.
  bool holds_keys() const { return latches_ && controls_.steering == Controls::Steering::held; }
  const std::string& keys_down() const { return down_; }

 private:
  void latch(const Controls::Button& button);
  void queue(char key);

  const Controls& controls_;
  bool latches_;
  std::string down_;     ///< The latest comes last.
  std::string pressed_;  ///< Not yet counted on any tick.
  char counted_ = 0;     ///< The latest that was.
  std::map<char, int> ticks_left_;
};

}  // namespace gparcade::view
