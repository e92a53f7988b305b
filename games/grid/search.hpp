#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/grid/geometry.hpp"

namespace gparcade::grid {

constexpr int no_cell = -1;

/// A cell that a search has reached.
struct Reached {
  int cell = 0;
  int distance = 0;
  Direction first_step{};  ///< Of a shortest path to it. It means nothing at distance 0.
};

/// Breadth-first search over numbered cells. A search costs only the cells that it reaches: one object serves
/// any number of searches, and neither allocates nor clears between them.
class BreadthFirst {
 public:
  /// Finds the nearest cell for which `is_goal(Reached)` holds, the start included. `neighbour(cell,
  /// direction)` is where a step leads, below `cells`, or `no_cell`. Ties go to the path that comes first in
  /// `order`.
  template <class Neighbour, class Goal>
  std::optional<Reached> find(int cells, int start, Neighbour neighbour, Goal is_goal,
                              const std::array<Direction, 4>& order = directions) {
    begin(cells);
    const std::uint64_t stamp = stamp_;
    Reached* last = queue_.data();
    stamps_[start] = stamp;
    *last = {start};
    if (is_goal(*last)) return end_at(last);
    for (const Reached* from = last; from <= last; ++from) {
      for (const Direction direction : order) {
        const int cell = neighbour(from->cell, direction);
        if (cell == no_cell || stamps_[cell] == stamp) continue;
        stamps_[cell] = stamp;
        *++last = {cell, from->distance + 1, from->distance == 0 ? direction : from->first_step};
        if (is_goal(*last)) return end_at(last);
      }
    }
    end_at(last);
    return std::nullopt;
  }

  /// Every cell that can be reached, nearest first. The next search overwrites them.
  template <class Neighbour>
  std::span<const Reached> flood(int cells, int start, Neighbour neighbour) {
    find(cells, start, neighbour, [](const Reached&) { return false; });
    return reached();
  }

  /// What the latest search reached.
  std::span<const Reached> reached() const { return {queue_.data(), count_}; }

 private:
  void begin(std::size_t cells) {
    if (stamps_.size() < cells) {
      stamps_.resize(cells);
      queue_.resize(cells);
    }
    ++stamp_;
  }

  Reached end_at(const Reached* last) {
    count_ = last - queue_.data() + 1;
    return *last;
  }

  std::vector<std::uint64_t> stamps_;  ///< For each cell, the latest search that reached it.
  std::vector<Reached> queue_;
  std::uint64_t stamp_ = 0;
  std::size_t count_ = 0;
};

/// This thread's search, so that an episode need not allocate one. Searches on it must not nest.
inline BreadthFirst& thread_search() {
  thread_local BreadthFirst search;
  return search;
}

}  // namespace gparcade::grid
