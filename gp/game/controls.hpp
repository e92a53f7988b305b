#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gparcade {

/// A key is its lower-case character, or one of these.
namespace arrow {
constexpr char up = 1, left = 2, down = 3, right = 4;
}  // namespace arrow

/// It begins the episode again, unless the game has a switch of this key and its `tweak` takes it.
constexpr char restart_key = 'r';

constexpr bool is_arrow(char key) { return key >= arrow::up && key <= arrow::right; }

/// The keys that count on one tick, from which a game's `steer` makes an action.
struct Pad {
  std::string keys;

  bool holds(char key) const { return keys.find(key) != std::string::npos; }
};

/// How a person plays a game. Its `declare_controls` fills this in.
struct Controls {
  enum class Steering : std::uint8_t {
    held,     ///< A key counts while it is down. In a terminal it latches.
    stepped,  ///< Each press counts for a tick of its own, and a key that stays down repeats.
    turns,    ///< The game moves only when a key is pressed.
    sticky,   ///< The latest key counts until the next.
  };
  struct Button {
    char key = 0;
    std::string help;
    int latch_ticks = 0;  ///< For how long a terminal holds it; 0 is until it is let go.
  };
  /// A debugging key. It goes to the game's `tweak`, if that takes it, and else to `Picture::switched`.
  struct Switch {
    char key = 0;
    std::string help;
  };

  double ticks_per_second = 10;
  Steering steering = Steering::stepped;
  std::vector<Button> buttons;
  std::vector<Switch> switches;

  void add_arrows() {
    for (const char key : {arrow::up, arrow::left, arrow::down, arrow::right})
      buttons.push_back({key, "move"});
  }
};

}  // namespace gparcade
