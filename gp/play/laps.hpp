#pragma once

#include <algorithm>

namespace gparcade {

/// A player that is again just as in a snapshot, program and all, will go round until its time is up, so
/// whole laps need no stepping. Snapshots come at doubling intervals (Brent's method). The game compares the
/// states; this keeps the counts.
class Laps {
 public:
  /// What the skipped laps would have added.
  struct Gain {
    int ticks = 0;
    int turns = 0;
  };

  /// Notes a snapshot, and gives the time for the next, which is at most `limit`.
  int note_snapshot(int time, int turns, int limit) {
    time_ = time;
    turns_ = turns;
    return std::min(2 * time, limit);
  }

  /// For a player that has come round: as many more laps as end by the time `limit`.
  Gain skip(int time, int turns, int limit) {
    const int lap = time - time_, laps = (limit - time) / lap;
    skipped_ = laps * lap;
    return {skipped_, laps * (turns - turns_)};
  }

  int snapshot_time() const { return time_; }
  int skipped() const { return skipped_; }

 private:
  int time_ = 0;
  int turns_ = 0;
  int skipped_ = 0;
};

}  // namespace gparcade
