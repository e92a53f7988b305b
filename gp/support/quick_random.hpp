#pragma once

#include "gp/support/random.hpp"

namespace gparcade {

/// For a loop that does little else but draw: one multiplication for each number, and one word of state.
/// It is Knuth's 64-bit linear congruential generator, of which only the high half is used.
class QuickRandom {
 public:
  QuickRandom() = default;
  explicit QuickRandom(Random source) : state_(source.seed()) {}

  /// Uniform in [0, count).
  int below(std::uint32_t count) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state_ >> 32) * count >> 32);
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace gparcade
