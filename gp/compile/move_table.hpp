#pragma once

#include <memory>

#include "gp/compile/automaton.hpp"

namespace gparcade {

/// An automaton expanded so that a decision is one load. Each place where it can resume has a row, indexed by
/// just the readings that are asked from there. Copies share the entries.
class MoveTable {
 public:
  /// A move, and the row of the next decision. From the low bits up: the readings that the row asks, the
  /// move, and where the row begins.
  using Entry = std::uint32_t;

  MoveTable() = default;
  explicit MoveTable(const Automaton& automaton);

  /// Stands for the entry before the first decision.
  Entry start() const { return start_; }
  /// Whether any decision depends on these bits of the readings.
  bool asks(std::uint32_t bits) const { return (asked_ & bits) != 0; }
  const Entry* entries() const { return entries_.get(); }

  static std::uint32_t index_after(Entry previous, std::uint32_t readings) {
    return (previous >> row_shift) + (previous & readings);
  }
  static Action move_of(Entry entry) { return entry >> max_reading_bits & ((1 << Automaton::move_bits) - 1); }

 private:
  class Filler;
  static constexpr int row_shift = max_reading_bits + Automaton::move_bits;

  std::shared_ptr<Entry[]> entries_;
  Entry start_ = 0;
  std::uint32_t asked_ = 0;
};

}  // namespace gparcade
