#pragma once

#include <string>

#include "games/runner/language/reader.hpp"
#include "games/runner/rules.hpp"

namespace gparcade::runner {

inline const std::string game_line = "create a game called T of width 20 reward 50 every 1 units traveled\n";

inline Course course_of(const std::string& text) { return read_course({"course.txt", text}); }

/// The start of a course that is `game_line` and these statements.
inline State start_with(const std::string& statements) {
  return start_of(std::make_shared<const Track>(course_of(game_line + statements)));
}

/// Plays a move for some ticks, or until the game ends.
inline void hold(State& state, Action move, int ticks = 1'000'000) {
  for (; ticks > 0 && state.status == Status::playing; --ticks) play_tick(state, move);
}

}  // namespace gparcade::runner
