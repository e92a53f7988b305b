#pragma once

#include <bit>
#include <optional>
#include <vector>

#include "gp/support/hash.hpp"

namespace gparcade {

/// Remembers the first index that each hash came with. It is flat and of a fixed capacity, because it is
/// asked about every child of every generation, and a node-based map would cost more than breeding the child.
class HashIndex {
 public:
  explicit HashIndex(std::size_t capacity) : entries_(std::bit_ceil(2 * capacity + 1)) {}

  /// The first index with this hash, which is `index` itself if the hash is new.
  int first_with(Hash hash, int index) {
    Entry& entry = entries_[position_of(hash)];
    if (entry.index == unused) entry = {hash, index};
    return entry.index;
  }
  std::optional<int> find(Hash hash) const {
    const int index = entries_[position_of(hash)].index;
    return index != unused ? std::optional(index) : std::nullopt;
  }

  /// Starts to load the place of a hash that will soon be asked about.
  void expect(Hash hash) const { __builtin_prefetch(&entries_[hash & (entries_.size() - 1)]); }

 private:
  static constexpr int unused = -1;
  struct Entry {
    Hash hash = 0;
    int index = unused;
  };

  std::size_t position_of(Hash hash) const {
    const std::size_t mask = entries_.size() - 1;
    std::size_t position = hash & mask;
    while (entries_[position].index != unused && entries_[position].hash != hash)
      position = (position + 1) & mask;
    return position;
  }

  std::vector<Entry> entries_;
};

}  // namespace gparcade
