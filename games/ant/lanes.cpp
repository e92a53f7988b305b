#include "gp/play/automaton_lanes.hpp"

#include <bit>

#include "games/ant/ant.hpp"

namespace gparcade::ant {
namespace {

/// Ants under the control of automata, for `play_in_lanes`.
class alignas(64) Lanes {
 public:
  Lanes(const Trail& trail, int step_limit, int count) : ants_(trail, step_limit, count) {}

  /// One step of each ant.
  template <int width>
  LaneFlags tick(int busy) {
    std::uint8_t* const cells = ants_.food.data();
    // Plain loads beat gather instructions, so this loop is not vector code.
#pragma GCC unroll 8
    for (int lane = 0; lane < busy; ++lane) {
      const int sees_food = ants_.look(lane, cells);
      decision_[lane] = std::bit_cast<std::uint32_t>(choices_[lane][next_[lane]][sees_food]) * 2 + sees_food;
    }
    LaneFlags flags = 0;
#pragma omp simd reduction(| : flags)
    for (int lane = 0; lane < width; ++lane) {
      const std::uint32_t arm = decision_[lane] >> 1;
      next_[lane] = Automaton::Arm::next_in(arm);
      ants_.advance(lane, Automaton::Arm::move_in(arm), decision_[lane] & 1);
      const int moved_on = (ants_.ahead[lane] ^ landmark_[lane]) | (intent(lane) ^ intent_[lane]);
      const int alerts =
          int{moved_on == 0} | int{ants_.steps[lane] == alarm_[lane]} | int{ants_.uneaten[lane] == 0};
      flags |= flag_if(alerts != 0, lane);
    }
    return flags;
  }

  void begin(int lane, const Automaton& automaton, Seed /*seed*/) {
    choices_[lane] = automaton.choices.data();
    next_[lane] = 0;
    ants_.start(lane);
    watch(lane, first_snapshot, nowhere);
  }

  bool serve(int lane) {
    if (ants_.over(lane)) return false;
    const bool came_round = ants_.ahead[lane] == landmark_[lane] && intent(lane) == intent_[lane];
    if (came_round && ants_.last_meal[lane] <= laps[lane].snapshot_time())
      skip_laps(lane);
    else
      take_snapshot(lane);
    return !ants_.over(lane);
  }

  Outcome outcome(int lane) const { return ants_.outcome(lane); }
  State state(int lane) const { return {ants_, lane}; }

  void swap(int lane, int other) {
    ants_.swap(lane, other);
    swap_lanes(lane, other, next_, alarm_, landmark_, intent_, choices_);
  }

  PerLane<Laps> laps;

 private:
  static constexpr int first_snapshot = 32;
  static constexpr int nowhere = 1 << 30;

  /// With the cell ahead, this is all the state of an ant and its program.
  int intent(int lane) const { return next_[lane] * 4 + ants_.heading[lane]; }

  void watch(int lane, int until, int landmark) {
    alarm_[lane] = std::min(until, ants_.limit);
    landmark_[lane] = landmark;
    intent_[lane] = intent(lane);
  }

  void take_snapshot(int lane) {
    watch(lane, laps[lane].note_snapshot(ants_.steps[lane], ants_.turns[lane], ants_.limit),
          ants_.ahead[lane]);
  }

  void skip_laps(int lane) {
    const Laps::Gain gain = laps[lane].skip(ants_.steps[lane], ants_.turns[lane], ants_.limit);
    ants_.steps[lane] += gain.ticks;
    ants_.turns[lane] += gain.turns;
    watch(lane, ants_.limit, nowhere);
  }

  PerLane<std::uint32_t>
      decision_{};  ///< An arm and, below it, whether the ant saw food: one store, not two.
  PerLane<int> next_{};
  PerLane<int> alarm_{};     ///< The step on which to take a snapshot, or to end.
  PerLane<int> landmark_{};  ///< The cell ahead in the snapshot.
  PerLane<int> intent_{};
  PerLane<const Automaton::Choice*> choices_{};
  Ants<max_lanes> ants_;
};

}  // namespace

void Ant::play_batch(Batch& batch) const {
  const int count = lanes_for(batch, trail->extent.cells());
  Lanes lanes(*trail, steps, count);
  play_in_lanes(batch, lanes, count);
}

}  // namespace gparcade::ant
