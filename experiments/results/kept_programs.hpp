#pragma once

#include <filesystem>
#include <string_view>

#include "gp/support/text.hpp"

// The programs that a run keeps beside its champion. Each function throws InputError if it has no such
// program.

namespace gparcade {

constexpr std::string_view hall_of_fame_heading = "rank,fitness,score,nodes,generation,island,program\n";

/// Of the hall of fame, counted from 1.
TextFile program_of_rank(const std::filesystem::path& folder, int rank);
/// The best of a generation, counted from 0.
TextFile program_of_generation(const std::filesystem::path& folder, int generation);

}  // namespace gparcade
