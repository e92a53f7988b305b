#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "games/ant/trail.hpp"
#include "games/grid/steering.hpp"
#include "games/ratio.hpp"
#include "gp/game/outcome.hpp"

namespace gparcade::ant {

/// The rules, for N ants on a grid each. A game of its own is the case N = 1.
///
/// A step is `advance`, which has no branch and touches no grid, and then `look`.
template <int N>
struct Ants {
  using Lanes = std::array<int, N>;

  /// The trail must outlive the ants.
  Ants(const Trail& level, int step_limit, int count)
      : trail(&level), extent(level.extent), limit(step_limit), food(count * room()) {
    for (int lane = 0; lane < count; ++lane) origin[lane] = lane * room();
  }

  /// One of several ants, by itself.
  template <int M>
  Ants(const Ants<M>& all, int lane)
    requires(N == 1)
      : x{all.x[lane]},
        y{all.y[lane]},
        heading{all.heading[lane]},
        entered{all.entered[lane] - all.origin[lane]},
        uneaten{all.uneaten[lane]},
        steps{all.steps[lane]},
        turns{all.turns[lane]},
        last_meal{all.last_meal[lane]},
        trail(all.trail),
        extent(all.extent),
        limit(all.limit),
        food(all.food.begin() + all.origin[lane], all.food.begin() + all.origin[lane] + room()) {
    aim(0);
    look(0, food.data());
  }

  void start(int lane) {
    std::uint8_t* const cells = &food[origin[lane]];
    for (const int cell : trail->food) cells[cell] = 1;
    x[lane] = trail->start.x;
    y[lane] = trail->start.y;
    steps[lane] = turns[lane] = last_meal[lane] = 0;
    uneaten[lane] = static_cast<int>(trail->food.size());
    heading[lane] = grid::heading_right;
    // Food under the ant as it starts is eaten only if it comes back.
    entered[lane] = origin[lane] + extent.cells();
    aim(lane);
  }

  void advance(int lane, Action move, int sees_food) {
    const int turning = move & 1, eating = sees_food & ~turning;
    const auto moved = [&](int before, int after) { return grid::pick(turning, before, after); };
    x[lane] = moved(x[lane], ahead_x[lane]);
    y[lane] = moved(y[lane], ahead_y[lane]);
    entered[lane] = moved(entered[lane], ahead[lane]);
    heading[lane] = grid::turned(heading[lane], move);
    aim(lane);
    ++steps[lane];
    turns[lane] += turning;
    uneaten[lane] -= eating;
    last_meal[lane] = grid::pick(eating, steps[lane], last_meal[lane]);
  }

  /// Takes eaten food off the grids, which are `food.data()`, and gives 1 if there is food ahead.
  int look(int lane, std::uint8_t* cells) const {
    cells[entered[lane]] = 0;
    return cells[ahead[lane]];
  }

  bool over(int lane) const { return std::min(limit - steps[lane], uneaten[lane]) == 0; }
  int eaten(int lane) const { return static_cast<int>(trail->food.size()) - uneaten[lane]; }

  Outcome outcome(int lane) const {
    const bool won = uneaten[lane] == 0;
    const char* const unfinished = over(lane) ? "timeout" : "running";
    return {.score = static_cast<double>(eaten(lane)),
            .won = won,
            .ending = won ? "won" : unfinished,
            .behaviour = {ratio(turns[lane], steps[lane]), ratio(last_meal[lane], limit)},
            .measures = {static_cast<float>(eaten(lane)), static_cast<float>(turns[lane]),
                         static_cast<float>(steps[lane] - turns[lane])},
            .ticks = steps[lane]};
  }

  void swap(int lane, int other) {
    for (Lanes* field : {&origin, &x, &y, &heading, &ahead_x, &ahead_y, &ahead, &entered, &uneaten, &steps,
                         &turns, &last_meal})
      std::swap((*field)[lane], (*field)[other]);
  }

  Lanes origin{};  ///< Where its grid begins in `food`.
  Lanes x{};
  Lanes y{};
  Lanes heading{};
  Lanes ahead_x{};
  Lanes ahead_y{};
  Lanes ahead{};    ///< The cell in front, as an index of `food`.
  Lanes entered{};  ///< The cell that it last moved onto, likewise.
  Lanes uneaten{};
  Lanes steps{};
  Lanes turns{};
  Lanes last_meal{};  ///< The step on which it last ate.
  const Trail* trail;
  grid::Extent extent;
  int limit;
  std::vector<std::uint8_t> food;  ///< The grids, each with spare cells after it.

 private:
  /// The spare cells also keep equal places of different grids from competing for one set of the cache.
  int room() const { return extent.cells() + 64; }

  static int wrapped(int place, int size) {
    place = place < 0 ? size - 1 : place;
    return place == size ? 0 : place;
  }

  void aim(int lane) {
    ahead_x[lane] = wrapped(x[lane] + grid::step_x(heading[lane]), extent.width);
    ahead_y[lane] = wrapped(y[lane] + grid::step_y(heading[lane]), extent.height);
    ahead[lane] = origin[lane] + extent.cell_at({ahead_x[lane], ahead_y[lane]});
  }
};

}  // namespace gparcade::ant
