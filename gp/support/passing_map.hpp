#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "gp/support/hash.hpp"

namespace gparcade {

/// A map from hashes that is emptied in constant time, for what is known only during one tick or one
/// compilation.
template <class Item>
class PassingMap {
 public:
  void clear() {
    ++age_;
    count_ = 0;
  }

  /// The key's item, which is good until the next call, and whether it is new. A new one holds anything.
  [[gnu::always_inline]] std::pair<Item&, bool> find_or_add(Hash key) {
    Entry* entry = &place_of(key);
    if (entry->age == age_) return {entry->item, false};
    if (++count_ > mask_ / 4) [[unlikely]] {
      grow();
      entry = &place_of(key);
    }
    entry->key = key;
    entry->age = age_;
    return {entry->item, true};
  }

 private:
  struct Entry {
    Hash key = 0;
    std::uint64_t age = 0;
    Item item{};
  };

  Entry& place_of(Hash key) {
    std::size_t position = key & mask_;
    while (entries_[position].key != key && entries_[position].age == age_) position = (position + 1) & mask_;
    return entries_[position];
  }

  [[gnu::noinline]] void grow() {
    mask_ = 4 * mask_ + 3;
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(mask_ + 1)))
      if (entry.age == age_) place_of(entry.key) = entry;
  }

  std::size_t mask_ = 15;
  std::vector<Entry> entries_ = std::vector<Entry>(mask_ + 1);
  std::uint64_t age_ = 1;
  std::size_t count_ = 0;
};

}  // namespace gparcade
