#pragma once

#include <array>
#include <filesystem>

#include "experiments/run/budget.hpp"
#include "gp/evolve/evolution.hpp"

namespace gparcade {

constexpr std::uint32_t checkpoint_format = 3;

/// Where the rest of a run folder stood when a checkpoint was written.
struct Bookmark {
  double seconds = 0;
  std::array<std::uint64_t, 5> lengths{};  ///< Of the tables that `Journal` writes.
  Hash config = 0;                         ///< Of the settings that shape the search.
};

/// Every process of the run calls this, and the leader writes.
void save_checkpoint(const std::filesystem::path& path, const Evolution& evolution, const Bookmark& bookmark);

/// Restores the history, and the islands that this process owns.
/// Throws InputError for a damaged checkpoint, a newer format, or one that is of another config.
Bookmark load_checkpoint(const std::filesystem::path& path, Hash config, Evolution& evolution);

/// How far the run had come. It needs no config, and throws as above.
Spent spent_at_checkpoint(const std::filesystem::path& path);

}  // namespace gparcade
