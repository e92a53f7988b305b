#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gp/play/arena.hpp"

namespace gparcade {

struct Mean {
  double sum = 0;
  std::int64_t count = 0;

  void add(const Mean& more) {
    sum += more.sum;
    count += more.count;
  }
  std::optional<double> value() const {
    return count > 0 ? std::optional(sum / static_cast<double>(count)) : std::nullopt;
  }
};

/// What a number in a program was worth. Outside `rate`, there is only the chosen candidate.
struct NodeValues {
  Mean chosen;
  Mean others;
  std::int64_t used = 0;  ///< How often no `min`, `max` or `if-less-or-equal` above it passed it over.
};

/// How often each node of a program ran in some episodes, and what its numbers were.
struct Profile {
  explicit Profile(std::size_t nodes) : runs(nodes), values(nodes) {}

  std::vector<std::int64_t> runs;  ///< By position. An action that lasts counts once, as it starts.
  std::vector<NodeValues> values;  ///< Likewise.
  std::int64_t decisions = 0;
  std::int64_t rated = 0;  ///< The decisions in which `rate` had several candidates.
  std::int64_t tied = 0;   ///< Those of them in which the highest rating was shared.
  int episodes = 0;

  void add(const Profile& more);

  /// How often a node ran or, for a number, was used.
  std::int64_t uses(std::size_t position) const;
  /// Uses for each decision.
  double share(std::size_t position) const;
  /// A count as a reader wants it: "1234 (5.6%)", or "never".
  std::string describe(std::size_t position) const;
  /// Its means, such as "12.3 vs 4.5". Empty unless it is a number that was worked out.
  std::string describe_values(std::size_t position) const;
  /// A sentence on how to read those, if there are any.
  std::string values_legend() const;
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
