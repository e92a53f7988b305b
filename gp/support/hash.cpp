#include "gp/support/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace gparcade {

Hash hash_bytes(std::span<const std::byte> bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace gparcade
