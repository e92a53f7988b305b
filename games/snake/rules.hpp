#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>
#include <vector>

#include "games/ratio.hpp"
#include "games/snake/board.hpp"
#include "gp/game/outcome.hpp"
#include "gp/support/quick_random.hpp"

namespace gparcade::snake {

enum class Status : std::uint8_t { playing, won, wall, body, starved };

/// The bits of the packed readings. Those that programs ask most come first, which keeps tables small.
namespace reading {
constexpr int danger_ahead = 1, danger_left = 2, danger_right = 4, danger_two_ahead = 8;
constexpr int danger_bits = 4, heading_shift = danger_bits, heading = 3 << heading_shift;
constexpr int food_ahead = 64, food_up = 128, food_right = 256;
constexpr int bits = 9;
}  // namespace reading

/// What changes only when a snake eats or dies.
struct Life {
  QuickRandom random;
  int origin = 0;  ///< Where its board begins in `Snakes::entered`.
  grid::Point apple;
  int apples = 0;
  std::int64_t moves = 0;  ///< Up to the latest apple, as are the turns.
  std::int64_t turns = 0;
  Status status = Status::playing;
};

/// When the cells around N heads were entered.
template <int N>
struct Views {
  std::array<int, N> ahead, two_ahead, left, right;
};

/// The rules, for N snakes on a board each. A game of its own is the case N = 1.
///
/// A move is `advance`, which has no branch and touches no board, and then `settle`. A body is never stored:
/// each cell holds the time when the head last entered it, and is free once the tail has left it behind.
template <int N>
struct Snakes {
  using Lanes = std::array<int, N>;
  static constexpr int wall = std::numeric_limits<int>::max();

  Snakes(const Board& shape, int count) : board(shape), entered(count * board.cells(), wall) {
    for (int lane = 0; lane < count; ++lane) {
      lives[lane].origin = lane * board.cells();
      for (int y = 0; y < board.height; ++y)
        std::fill_n(&entered[lives[lane].origin + board.cell_at({0, y})], board.width, 0);
    }
  }

  /// One of several snakes, by itself.
  template <int M>
  Snakes(const Snakes<M>& all, int lane)
    requires(N == 1)
      : head{all.head[lane] - all.lives[lane].origin},
        heading{all.heading[lane]},
        to_apple_x{all.to_apple_x[lane]},
        to_apple_y{all.to_apple_y[lane]},
        clock{all.clock[lane]},
        tail{all.tail[lane]},
        patience{all.patience[lane]},
        turns{all.turns[lane]},
        lives{all.lives[lane]},
        board(all.board),
        entered(all.entered.begin() + lives[0].origin,
                all.entered.begin() + lives[0].origin + board.cells()) {
    lives[0].origin = 0;
  }

  /// Nothing needs clearing: all that an earlier snake left is older than the new tail.
  void start(int lane, Seed seed) {
    lives[lane] = {QuickRandom(Random(seed)), lives[lane].origin};
    tail[lane] = clock[lane];
    for (int x = 0; x < board.start_length; ++x) {
      head[lane] = lives[lane].origin + board.cell_at({x, board.height - 1});
      entered[head[lane]] = ++clock[lane];
    }
    heading[lane] = grid::heading_right;
    turns[lane] = 0;
    place_apple(lane, {board.start_length - 1, board.height - 1});
  }

  void advance(int lane, Action move) {
    const int facing = heading[lane] = grid::turned(heading[lane], move);
    head[lane] += board.step(facing);
    to_apple_x[lane] -= grid::step_x(facing);
    to_apple_y[lane] -= grid::step_y(facing);
    ++clock[lane];
    tail[lane] += on_apple(lane) ? 0 : 1;
    --patience[lane];
    turns[lane] += move & 1;
  }

  /// False once the game is over. After a move that met neither apple nor danger, and left some patience,
  /// this does no more than `occupy`.
  bool settle(int lane) {
    Status& status = lives[lane].status;
    if (blocked(lane, head[lane])) {
      status = entered[head[lane]] == wall ? Status::wall : Status::body;
      return false;
    }
    occupy(lane);
    if (on_apple(lane))
      eat(lane);
    else if (patience[lane] == 0)
      status = Status::starved;
    return status == Status::playing;
  }

  void occupy(int lane) { entered[head[lane]] = clock[lane]; }

  bool on_apple(int lane) const { return (to_apple_x[lane] | to_apple_y[lane]) == 0; }
  bool blocked(int lane, int cell) const { return entered[cell] > tail[lane]; }
  int length(int lane) const { return clock[lane] - tail[lane]; }
  int apple_distance(int lane) const { return std::abs(to_apple_x[lane]) + std::abs(to_apple_y[lane]); }
  int hunger(int lane) const { return board.patience - patience[lane]; }
  grid::Point point_of(int lane, int cell) const { return board.point_of(cell - lives[lane].origin); }

  /// Takes the steps that lead ahead and to the left. Only if
  /// `far` does it look two cells ahead.
  void look(int lane, std::ptrdiff_t ahead, std::ptrdiff_t left, bool far, Views<N>& views) const {
    const int* const here = &entered[head[lane]];
    views.ahead[lane] = here[ahead];
    if (far) views.two_ahead[lane] = here[2 * ahead];
    views.left[lane] = here[left];
    views.right[lane] = here[-left];
  }

  int readings(int lane, const Views<N>& views) const {
    const auto danger = [&](const Lanes& times, int bit) { return (times[lane] > tail[lane]) * bit; };
    const int x = to_apple_x[lane], y = to_apple_y[lane], facing = heading[lane];
    const int in_line = grid::pick(grid::is_level(facing), y, x) == 0,
              in_front = grid::along(facing, x, y) > 0;
    return danger(views.ahead, reading::danger_ahead) | danger(views.two_ahead, reading::danger_two_ahead) |
           danger(views.left, reading::danger_left) | danger(views.right, reading::danger_right) |
           facing << reading::heading_shift | (in_line & in_front) * reading::food_ahead |
           (y < 0) * reading::food_up | (x > 0) * reading::food_right;
  }

  /// Calls `visit` with the first `count` cells of the snake, from the head on.
  template <class Visit>
  void trace_body(int lane, int count, Visit visit) const {
    int cell = head[lane];
    visit(cell);
    for (int time = clock[lane] - 1; time > clock[lane] - count; --time) {
      int way = 0;
      while (entered[cell + board.step(way)] != time) ++way;
      visit(cell += board.step(way));
    }
  }

  Outcome outcome(int lane) const {
    constexpr std::array endings{"running", "won", "wall", "body", "starved"};
    const Life& life = lives[lane];
    const std::int64_t moves = life.moves + hunger(lane);
    return {
        .score = static_cast<double>(life.apples),
        .fitness = static_cast<double>(life.apples > 0 ? life.apples : -apple_distance(lane)),
        .won = life.status == Status::won,
        .ending = endings[static_cast<int>(life.status)],
        .behaviour = {ratio(life.turns + turns[lane], moves),
                      ratio(life.moves, 1.0 * life.apples * board.area())},
        .measures = {static_cast<float>(life.apples), static_cast<float>(board.start_length + life.apples),
                     static_cast<float>(life.turns + turns[lane]),
                     static_cast<float>(life.status == Status::wall || life.status == Status::body),
                     static_cast<float>(life.status == Status::starved)},
        .ticks = moves};
  }

  void swap(int lane, int other) {
    for (Lanes* field : {&head, &heading, &to_apple_x, &to_apple_y, &clock, &tail, &patience, &turns})
      std::swap((*field)[lane], (*field)[other]);
    std::swap(lives[lane], lives[other]);
  }

  Lanes head{};  ///< An index of `entered`. After a crash, the cell that the snake ran into.
  Lanes heading{};
  Lanes to_apple_x{};
  Lanes to_apple_y{};
  Lanes clock{};
  Lanes tail{};      ///< Cells entered at or before this time are free.
  Lanes patience{};  ///< The moves left in which to eat.
  Lanes turns{};     ///< Since the latest apple.
  std::array<Life, N> lives;
  Board board;
  std::vector<int> entered;

 private:
  void eat(int lane) {
    Life& life = lives[lane];
    ++life.apples;
    life.moves += hunger(lane);
    life.turns += std::exchange(turns[lane], 0);
    patience[lane] = board.patience;
    if (length(lane) == board.area())
      life.status = Status::won;
    else
      place_apple(lane, life.apple);
  }

  void place_apple(int lane, grid::Point from) {
    if (clock[lane] > wall / 2) [[unlikely]]
      wind_back(lane);
    const int top = lives[lane].origin + board.cell_at({0, 0}), span = board.height * board.stride();
    int cell = 0;
    // Four draws at a time, since a jump on each would often be mispredicted. Any free one is as good as
    // another.
    while (cell == 0) {
      for (int draw = 0; draw < 4; ++draw) {
        const int drawn = top + lives[lane].random.below(span);
        cell = grid::pick(blocked(lane, drawn), cell, drawn);
      }
    }
    const grid::Point way = (lives[lane].apple = point_of(lane, cell)) - from;
    to_apple_x[lane] = way.x;
    to_apple_y[lane] = way.y;
    patience[lane] = board.patience;
  }

  /// Keeps the clock from overflowing.
  void wind_back(int lane) {
    for (int cell = lives[lane].origin; cell < lives[lane].origin + board.cells(); ++cell)
      if (entered[cell] != wall) entered[cell] = std::max(entered[cell] - tail[lane], 0);
    clock[lane] -= std::exchange(tail[lane], 0);
  }
};

}  // namespace gparcade::snake
