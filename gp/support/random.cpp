#include "gp/support/random.hpp"

namespace gparcade {

// Philox4x32, with the fewest rounds that pass BigCrush (Salmon and others, 2011).
void Random::refill() {
  constexpr int rounds = 7;
  auto [a, b, c, d] = counter_;
  auto low_key = static_cast<std::uint32_t>(seed_), high_key = static_cast<std::uint32_t>(seed_ >> 32);
  for (int round = 0; round < rounds; ++round, low_key += 0x9E3779B9, high_key += 0xBB67AE85) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * a, second = std::uint64_t{0xCD9E8D57} * c;
    a = static_cast<std::uint32_t>(second >> 32) ^ b ^ low_key;
    b = static_cast<std::uint32_t>(second);
    c = static_cast<std::uint32_t>(first >> 32) ^ d ^ high_key;
    d = static_cast<std::uint32_t>(first);
  }
  block_ = {a, b, c, d};
  unused_ = 4;
  ++counter_[0];
}

}  // namespace gparcade
