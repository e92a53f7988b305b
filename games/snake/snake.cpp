#include "games/snake/snake.hpp"

#include <fmt/format.h>

namespace gparcade::snake {

std::vector<grid::Point> State::body() const {
  std::vector<grid::Point> points;
  trace_body(0, length(0), [&](int cell) { points.push_back(point_of(0, cell)); });
  return points;
}

Snake::Snake(Settings& options) {
  constexpr Range sides{2, 500};
  board.width = options.integer("width", board.width, sides, "cells across");
  board.height = options.integer("height", board.height, sides, "cells down");
  board.start_length =
      options.integer("start_length", std::min(board.start_length, board.width), {1, sides.high},
                      "the snake's length as it starts along the bottom row");
  board.patience = options.integer("patience", board.patience, {1, 10'000'000},
                                   "the snake starves on this many moves in a row without an apple");
  if (board.start_length > board.width)
    options.reject("start_length", fmt::format("a snake of {} does not fit in a row of {} cells",
                                               board.start_length, board.width));
}

State Snake::start(Seed seed) const {
  State state(board, 1);
  state.start(0, seed);
  return state;
}

std::string Snake::trace_row(const State& state) const {
  return fmt::format("{},{},{},{}", state.position().x, state.position().y, state.apples(),
                     outcome(state).ending);
}

}  // namespace gparcade::snake
