#pragma once

#include <bit>
#include <cstdint>

#include "gp/play/batch.hpp"
#include "gp/play/laps.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/lane_numbers.hpp"
#include "gp/support/parallel.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade {

// A batch player keeps many matches going at once, each in a lane, with an array for each variable. A tick is
// then a few loops over the lanes: arithmetic becomes vector code, and the loads of different lanes overlap.
// Whatever is rare (a meal, a death) raises the lane's flag, and is served between ticks.

template <class... Fields>
void swap_lanes(int lane, int other, Fields&... fields) {
  (std::swap(fields[lane], fields[other]), ...);
}

/// How many lanes one thread should open. The other threads must get their share, and setting up very large
/// boards must not outweigh playing on them.
inline int lanes_for(const Batch& batch, std::size_t bytes_each) {
  const std::size_t share = (batch.size() - 1) / thread_count() + 1, affordable = (8U << 20) / bytes_each + 1;
  return static_cast<int>(std::min<std::size_t>({share, affordable, max_lanes}));
}

/// Vector loops run over a constant width, which spares them a slow scalar remainder. So they also compute
/// rubbish in some idle lanes, whose flags are dropped.
template <int width, class Lanes>
LaneFlags tick_until_flagged(Lanes& lanes, int busy) {
  if constexpr (width > 16)
    if (busy <= width / 2) return tick_until_flagged<width / 2>(lanes, busy);
  const LaneFlags busy_lanes = ~LaneFlags{0} >> (max_lanes - busy);
  LaneFlags flags = 0;
  while (flags == 0) flags = lanes.template tick<width>(busy) & busy_lanes;
  return flags;
}

/// Plays matches until the batch has none left. `lanes` has:
///
///   void begin(int lane, const Automaton&, Seed);
///   LaneFlags tick<width>(int busy);    one tick of the first `busy` lanes
///   bool serve(int lane);               for a flagged lane; false once its episode is over
///   Outcome outcome(int lane) const;
///   State state(int lane) const;
///   void swap(int lane, int other);
///   PerLane<Laps> laps;
template <class Lanes>
void play_in_lanes(Batch& batch, Lanes& lanes, int count) {
  const Vectors vectors = widest_vectors();
  PerLane<Outcome*> outcomes{};
  Batch::Claim claim;
  const auto refill = [&](int lane) {
    const std::optional<Match> match = batch.take(claim);
    if (!match) return false;
    outcomes[lane] = match->outcome;
    lanes.laps[lane] = {};
    lanes.begin(lane, *match->strategy->automaton(), batch.episodes().seed(match->episode));
    return true;
  };

  int busy = 0;
  while (busy < count && refill(busy)) ++busy;
  while (busy > 0) {
    throw_if_cancelled();
    LaneFlags flags =
        run_with(vectors, [&lanes, busy] { return tick_until_flagged<max_lanes>(lanes, busy); });
    // From the last lane down, so that the lane that fills a gap has been served already.
    while (flags != 0) {
      const int lane = static_cast<int>(std::bit_width(flags)) - 1;
      flags ^= LaneFlags{1} << lane;
      if (lanes.serve(lane)) continue;
      Outcome& outcome = *outcomes[lane] = lanes.outcome(lane);
      if (batch.appraise) {
        const auto state = lanes.state(lane);
        outcome = batch.appraise(&state, outcome.ticks);
      }
      outcome.skipped = lanes.laps[lane].skipped();
      if (refill(lane)) continue;
      lanes.swap(lane, --busy);
      swap_lanes(lane, busy, outcomes, lanes.laps);
    }
  }
}

}  // namespace gparcade
