#include <bit>

#include "games/ant/ant.hpp"
#include "gp/play/lanes.hpp"

namespace gparcade::ant {
namespace {

/// Ants under the control of automata, for `play_in_lanes`.
class alignas(64) Lanes {
 public:
  Lanes(const Trail& trail, int step_limit, int count) : ants_(trail, step_limit, count) {}

  /// One step of each ant.
  LaneFlags tick(int busy) {
    std::uint8_t* const grid = ants_.food.data();
    // Plain loads beat gather instructions, so this loop alone is not vector code.
    for (int lane = 0; lane < busy; ++lane)
      decision_[lane] = std::bit_cast<std::uint32_t>(choices_[lane][next_[lane]][ants_.look(lane, grid)]);
    LaneFlags flags = 0;
#pragma omp simd reduction(| : flags)
    for (int lane = 0; lane < busy; ++lane) {
      next_[lane] = decision_[lane] & 0xffff;
      ants_.advance(lane, decision_[lane] >> 16 & 3);
      flags |= flag_if(ants_.over(lane), lane);
    }
    return flags;
  }

  void begin(int lane, const Automaton& automaton, Seed /*seed*/) {
    choices_[lane] = automaton.choices.data();
    next_[lane] = 0;
    ants_.start(lane);
  }

  bool serve(int lane) { return !ants_.over(lane); }
  Outcome outcome(int lane) const { return ants_.outcome(lane); }

  void swap(int lane, int other) {
    ants_.swap(lane, other);
    std::swap(next_[lane], next_[other]);
    std::swap(choices_[lane], choices_[other]);
  }

 private:
  PerLane<std::uint32_t> decision_{};
  PerLane<std::uint32_t> next_{};
  PerLane<const Automaton::Choice*> choices_{};
  Ants<max_lanes> ants_;
};

}  // namespace

void Ant::play_batch(Batch& batch) const {
  const int count = lanes_for(batch);
  Lanes lanes(*trail, steps, count);
  play_in_lanes(batch, lanes, count);
}

}  // namespace gparcade::ant
