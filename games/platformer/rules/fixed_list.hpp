#pragma once

#include <algorithm>
#include <array>

namespace gparcade::platformer {

/// A list that never allocates, and whose items stay in place as it grows. A copy costs only the items in
/// use.
template <class Item, int Capacity>
class FixedList {
 public:
  FixedList() {}  // The items are left unset.
  FixedList(const FixedList& other) { *this = other; }
  FixedList& operator=(const FixedList& other) {
    if (this != &other) end_at(std::copy(other.begin(), other.end(), begin()));
    return *this;
  }

  int size() const { return size_; }
  bool full() const { return size_ == Capacity; }

  Item& add(const Item& item) { return items_[size_++] = item; }
  /// Without a branch, so there must be room in either case.
  void add_if(bool wanted, const Item& item) {
    items_[size_] = item;
    size_ += wanted;
  }
  void end_at(const Item* end) { size_ = static_cast<int>(end - begin()); }
  void clear() { size_ = 0; }

  Item& operator[](int index) { return items_[index]; }
  const Item& operator[](int index) const { return items_[index]; }
  Item* begin() { return items_.data(); }
  Item* end() { return begin() + size_; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return begin() + size_; }

 private:
  int size_ = 0;
  union {
    std::array<Item, Capacity> items_;
  };
};

}  // namespace gparcade::platformer
