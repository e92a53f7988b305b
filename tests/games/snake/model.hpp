#pragma once

#include <algorithm>
#include <deque>
#include <string>

#include "games/snake/snake.hpp"

namespace gparcade::snake {

/// The rules, written the obvious way. It is told where the apples are.
struct Model {
  using Point = grid::Point;

  explicit Model(const Board& shape) : board(shape) {
    for (int x = 0; x < board.start_length; ++x) body.push_front({x, board.height - 1});
  }

  Point way(const std::string& side) const {
    if (side.ends_with("left")) return {heading.y, -heading.x};
    return side.ends_with("right") ? Point{-heading.y, heading.x} : heading;
  }
  bool on_board(Point at) const { return grid::Extent{board.width, board.height}.contains(at); }
  bool danger(Point at) const { return !on_board(at) || std::ranges::count(body, at) > 0; }
  int distance(Point at) const { return std::abs(apple.x - at.x) + std::abs(apple.y - at.y); }

  std::vector<Point> room(Point entrance) const {
    std::vector<Point> cells;
    if (!danger(entrance)) cells.push_back(entrance);
    for (std::size_t i = 0; i < cells.size(); ++i)
      for (const grid::Direction direction : grid::directions)
        if (const Point next = cells[i] + offset_of(direction);
            !danger(next) && std::ranges::count(cells, next) == 0)
          cells.push_back(next);
    return cells;
  }

  bool holds(const std::string& sensor) const {
    const Point head = body.front(), next = head + way(sensor);
    if (sensor == "food-ahead") return head + distance(head) * heading == apple;
    if (sensor == "food-up") return apple.y < head.y;
    if (sensor == "food-right") return apple.x > head.x;
    if (sensor == "danger-two-ahead") return danger(head + 2 * heading);
    if (sensor == "moving-up" || sensor == "moving-down")
      return heading.y == (sensor == "moving-up" ? -1 : 1);
    if (sensor.starts_with("moving")) return heading.x == (sensor == "moving-left" ? -1 : 1);
    if (sensor.starts_with("danger")) return danger(next);
    if (sensor.starts_with("closer")) return distance(next) < distance(head);
    const std::vector<Point> cells = room(next);
    if (sensor.starts_with("trap")) return cells.size() < body.size();
    if (sensor.starts_with("tail"))
      return next == body.back() ||
             std::ranges::any_of(cells, [&](Point at) { return squared_distance(at, body.back()) == 1; });
    const auto size = [&](const char* side) { return room(head + way(side)).size(); };
    return !cells.empty() && cells.size() == std::max({size("ahead"), size("left"), size("right")});
  }

  void move(const std::string& name) {
    heading = way(name);
    const Point next = body.front() + heading;
    if (next == apple) {
      ++apples;
      hunger = 0;
    } else {
      body.pop_back();
      if (++hunger == board.patience) ending = "starved";
    }
    if (danger(next)) ending = on_board(next) ? "body" : "wall";
    body.push_front(next);
    if (ending == "running" && std::ssize(body) == board.area()) ending = "won";
  }

  Board board;
  std::deque<Point> body;
  Point heading{1, 0};
  Point apple;
  int apples = 0;
  int hunger = 0;
  std::string ending = "running";
};

}  // namespace gparcade::snake
