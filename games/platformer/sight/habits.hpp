#pragma once

#include "games/platformer/sight/view.hpp"

// What several controllers do alike.

namespace gparcade::platformer {

/// J has to go up between jumps, so this is the only time at which it is worth holding.
inline bool jump_helps(const View& view) { return view.jump_ready() || view.rising(); }

/// S has to go up between shots.
inline bool should_reload(const View& view) {
  return view.shot_ready() && has(view.last_keys(), key::sprint);
}

/// Narrower than `dangerous`: a shell that is falling, carried or wrecked hurts nobody.
inline bool is_threat(const SeenObject& object, const View& view) {
  if (object.kind != Kind::shell) return is_enemy(object.kind);
  const bool in_hand = view.carrying() && std::abs(object.dx) < 9 && std::abs(object.dy) < 3;
  return std::abs(object.moved_x) > 2 && !in_hand;
}

}  // namespace gparcade::platformer
