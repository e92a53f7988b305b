#pragma once

#include <span>
#include <vector>

#include "gp/play/arena.hpp"

namespace gparcade {

/// How often each node of a program ran in some episodes.
struct Profile {
  std::vector<std::int64_t> runs;  ///< By position. An action that lasts counts once, as it starts.
  std::int64_t decisions = 0;
  int episodes = 0;

  /// Runs for each decision.
  double share(std::size_t position) const;
  /// A count as a reader wants it: "1234 (5.6%)", or "never".
  std::string describe(std::size_t position) const;
  int unused_nodes() const;
};

/// Plays the episodes with tracing, on all free threads.
Profile profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds);

/// Plays the first episodes only, and stops as soon as it has seen this many decisions.
Profile brief_profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds,
                         std::int64_t decisions);

/// The program without the nodes that never ran. It plays the profiled episodes as before, but may play any
/// other differently.
Program drop_unused(Tree program, const Language& language, const Profile& profile);

}  // namespace gparcade
