#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/runner/rules.hpp"

namespace gparcade::runner {

/// A box in the view, in pixels. It may reach past the view's edges.
struct Thing {
  enum class Kind : std::uint8_t { wall, portal, goal, fireball, player };

  Kind kind = Kind::wall;
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::string_view id;  ///< Of the wall or fireball, or of the substage behind the portal.
  ScoreRule score;      ///< Of the substage behind the portal.

  int right() const { return left + width; }
  int bottom() const { return top + height; }
  bool touches(const Thing& other) const {
    return left < other.right() && other.left < right() && top < other.bottom() && other.top < bottom();
  }
};

/// All that a viewer draws, from back to front, so the player comes last. Used portals are left out.
std::vector<Thing> things_in_view(const State& state);

/// What the player died on, such as "fireball 3" or "the floor"; empty if he has not died.
std::string cause_of_death(const State& state);

}  // namespace gparcade::runner
