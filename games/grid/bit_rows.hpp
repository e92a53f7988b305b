#pragma once

#include <cstdint>

namespace gparcade::grid {

// A row of cells as the bits of a word. The next higher bit is the cell to the right.

/// `seeds`, and the runs of `open` bits that continue them. The carry of an addition does the walking.
inline std::uint64_t fill_rightward(std::uint64_t seeds, std::uint64_t open) {
  open |= seeds;
  return seeds | (open & ~(open + seeds));
}

inline std::uint64_t fill_leftward(std::uint64_t seeds, std::uint64_t open) {
  for (int stride = 1; stride < 64; stride *= 2) {
    seeds |= open & seeds >> stride;
    open &= open >> stride;
  }
  return seeds;
}

/// Where the processor's own count cannot be assumed, `std::popcount` is a slow call.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555'5555'5555'5555;
  bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0f) * 0x0101'0101'0101'0101 >> 56);
}

}  // namespace gparcade::grid
