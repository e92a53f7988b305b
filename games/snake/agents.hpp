#pragma once

#include "games/snake/snake.hpp"

namespace gparcade::snake {

/// Takes the safe move that ends nearest the apple.
struct Greedy {
  Action operator()(const Situation<Snake>& now) const;
};

/// Goes round a tour of the whole board, which begins along the bottom row. It wins on any board, if its
/// patience lasts for one round.
struct Tour {
  Action operator()(const Situation<Snake>& now) const;
};

}  // namespace gparcade::snake
