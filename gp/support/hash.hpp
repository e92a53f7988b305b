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

}  // namespace gparcade
