#include "games/snake/snake.hpp"
#include "gp/compile/move_table.hpp"
#include "gp/play/automaton_lanes.hpp"

namespace gparcade::snake {
namespace {

/// Snakes under the control of move tables, for `play_in_lanes`.
class alignas(64) Lanes {
 public:
  Lanes(const Board& board, int count) : snakes_(board, count) {}

  /// One move of each snake.
  template <int width>
  LaneFlags tick(int busy) {
#pragma omp simd
    for (int lane = 0; lane < width; ++lane) {
      ahead_[lane] = snakes_.board.step(snakes_.heading[lane]);
      left_[lane] = snakes_.board.step(grid::turned(snakes_.heading[lane], grid::turn_left));
    }
    far_sighted_ > 0 ? look(busy, true) : look(busy, false);
#pragma omp simd
    for (int lane = 0; lane < width; ++lane) {
      readings_[lane] = snakes_.readings(lane, views_);
      index_[lane] = MoveTable::index_after(decision_[lane], readings_[lane]);
    }
#pragma GCC unroll 8
    for (int lane = 0; lane < busy; ++lane) decision_[lane] = entries_[lane][index_[lane]];
    LaneFlags flags = 0;
#pragma omp simd reduction(| : flags)
    for (int lane = 0; lane < width; ++lane) {
      const Action move = MoveTable::move_of(decision_[lane]);
      snakes_.advance(lane, move);
      const int alerts = (readings_[lane] & danger_of(move)) | static_cast<int>(snakes_.on_apple(lane)) |
                         static_cast<int>(snakes_.patience[lane] == alarm_[lane]) |
                         static_cast<int>(snakes_.head[lane] == landmark_[lane]);
      flags |= flag_if(alerts != 0, lane);
    }
    return flags;
  }

  void begin(int lane, const Automaton& automaton, Seed seed) {
    if (std::exchange(expanded_, &automaton) != &automaton) table_ = MoveTable(automaton);
    if (entries_[lane] != table_.entries()) tables_[lane] = table_;
    entries_[lane] = table_.entries();
    decision_[lane] = table_.start();
    far_sighted_ += table_.asks(reading::danger_two_ahead);
    snakes_.start(lane, seed);
    watch_afresh(lane);
  }

  bool serve(int lane) {
    const bool eats = snakes_.on_apple(lane);
    if (!snakes_.settle(lane)) {
      far_sighted_ -= tables_[lane].asks(reading::danger_two_ahead);
      return false;
    }
    if (eats)
      watch_afresh(lane);
    else if (snakes_.head[lane] == landmark_[lane] && has_come_round(lane))
      skip_laps(lane);
    else if (snakes_.patience[lane] == alarm_[lane])
      take_snapshot(lane);
    return true;
  }

  Outcome outcome(int lane) const { return snakes_.outcome(lane); }
  State state(int lane) const { return {snakes_, lane}; }

  void swap(int lane, int other) {
    snakes_.swap(lane, other);
    swap_lanes(lane, other, decision_, alarm_, landmark_, entries_, tables_, snapshots_);
  }

  PerLane<Laps> laps;  ///< Their time is the snake's hunger.

 private:
  struct Snapshot {
    std::vector<int> body;
    MoveTable::Entry decision = 0;
    int heading = 0;
  };

  static constexpr int nowhere = -1;

  static constexpr int danger_of(Action move) {
    static_assert(grid::move_forward + 1 == reading::danger_ahead &&
                  grid::turn_left + 1 == reading::danger_left &&
                  grid::turn_right + 1 == reading::danger_right);
    return move + 1;
  }

  // Plain loads beat gather instructions, so the loops that look things up are not vector code.
  void look(int busy, bool far) {
#pragma GCC unroll 4
    for (int lane = 0; lane < busy; ++lane) {
      snakes_.look(lane, ahead_[lane], left_[lane], far, views_);
      snakes_.occupy(lane);
    }
  }

  void watch_afresh(int lane) {
    // By then a snapshot costs little beside the moves made, and most snakes that will eat have done so.
    const int wait = 4 * snakes_.length(lane) + snakes_.board.width + snakes_.board.height;
    alarm_[lane] = std::max(snakes_.patience[lane] - wait, 0);
    landmark_[lane] = nowhere;
  }

  void take_snapshot(int lane) {
    Snapshot& snapshot = snapshots_[lane];
    snapshot = {std::move(snapshot.body), decision_[lane], snakes_.heading[lane]};
    snapshot.body.clear();
    snakes_.trace_body(lane, snakes_.length(lane), [&](int cell) { snapshot.body.push_back(cell); });
    const int patience = snakes_.board.patience;
    alarm_[lane] = patience - laps[lane].note_snapshot(snakes_.hunger(lane), snakes_.turns[lane], patience);
    landmark_[lane] = snakes_.head[lane];
  }

  bool has_come_round(int lane) const {
    const Snapshot& snapshot = snapshots_[lane];
    int time = snakes_.clock[lane];
    return snapshot.decision == decision_[lane] && snapshot.heading == snakes_.heading[lane] &&
           std::ranges::all_of(snapshot.body, [&](int cell) { return snakes_.entered[cell] == time--; });
  }

  void skip_laps(int lane) {
    // The last move is stepped, so that the snake starves by the rules.
    const Laps::Gain gain =
        laps[lane].skip(snakes_.hunger(lane), snakes_.turns[lane], snakes_.board.patience - 1);
    snakes_.patience[lane] -= gain.ticks;
    snakes_.turns[lane] += gain.turns;
    alarm_[lane] = 0;
    landmark_[lane] = nowhere;
  }

  PerLane<int> ahead_{};
  PerLane<int> left_{};
  Views<max_lanes> views_{};
  PerLane<int> readings_{};
  PerLane<std::uint32_t> index_{};
  PerLane<MoveTable::Entry> decision_{};
  PerLane<int> alarm_{};     ///< The patience at which to take a snapshot or, at 0, to starve.
  PerLane<int> landmark_{};  ///< The head's cell in the snapshot.
  PerLane<const MoveTable::Entry*> entries_{};
  Snakes<max_lanes> snakes_;
  PerLane<MoveTable> tables_;
  PerLane<Snapshot> snapshots_;
  const Automaton* expanded_ = nullptr;  ///< A program's episodes come in a row, and share `table_`.
  MoveTable table_;
  int far_sighted_ = 0;  ///< The busy lanes whose programs look two cells ahead.
};

}  // namespace

void Snake::play_batch(Batch& batch) const {
  const int count = lanes_for(batch, board.cells() * sizeof(int));
  Lanes lanes(board, count);
  play_in_lanes(batch, lanes, count);
}

}  // namespace gparcade::snake
