#pragma once

#include <cstdint>
#include <span>

namespace gparcade {

using Hash = std::uint64_t;

/// XXH3, which is the same on every platform and in every release.
Hash hash_bytes(std::span<const std::byte> bytes);

template <class Items>
Hash hash_of(const Items& items) {
  return hash_bytes(std::as_bytes(std::span(items)));
}

/// A hash of one word, which no other word has. It is SplitMix64's.
constexpr Hash hash_word(Hash word) {
  word += 0x9e3779b97f4a7c15;
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

}  // namespace gparcade
