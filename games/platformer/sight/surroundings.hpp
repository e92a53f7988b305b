#pragma once

#include <array>
#include <cstring>

#include "games/platformer/sight/view.hpp"

namespace gparcade::platformer {

/// The tiles in view, copied into a Terrain that is quick to ask, for one body or for lanes of them.
class Surroundings {
 public:
  void observe(const View& view) {
    Rows everywhere = ~Rows{0};
    std::size_t next = 0;
    view.for_each_column([&](Rows solid, Rows floor) {
      solid_[next] = solid;
      floor_[next++] = floor;
      everywhere &= floor;
    });
    size_ = view.size();
    first_column_ = view.centre().column - view_radius;
    has_gap_ = (everywhere & row_bit(size_.rows - 1)) == 0;
  }

  Size size() const { return size_; }
  template <class Column>
  [[gnu::always_inline]] auto solid(Column column) const {
    return look_up(solid_, column);
  }
  template <class Column>
  [[gnu::always_inline]] auto floor(Column column) const {
    return look_up(floor_, column);
  }
  bool has_gap() const { return has_gap_; }

 private:
  static constexpr int columns = 2 * view_radius + 1;
  using Table = std::array<Rows, 3 * lane_count>;

  template <class Column>
  [[gnu::always_inline]] auto look_up(const Table& table, Column column) const {
    if constexpr (Single<Column>) {
      return table[nearest_index(column - first_column_, columns)];
    } else {
      const Column index = smaller(larger(column - first_column_, Column{}), Column{} + (columns - 1));
      return index < lane_count       ? shuffled(&table[0], index)
             : index < 2 * lane_count ? shuffled(&table[lane_count], index)
                                      : shuffled(&table[2 * lane_count], index);
    }
  }

  /// Of eight entries, the one at each index modulo 8.
  template <class Index>
  [[gnu::always_inline]] static auto shuffled(const Rows* entries, Index index) {
    EightRows eight;
    std::memcpy(&eight, entries, sizeof eight);
#ifdef __clang__
    EightRows picked{};
    for (int lane = 0; lane < lane_count; ++lane) picked[lane] = eight[index[lane] & (lane_count - 1)];
    return picked;
#else
    return __builtin_shuffle(eight, index);
#endif
  }

  Table solid_{};
  Table floor_{};
  Size size_;
  int first_column_ = 0;
  bool has_gap_ = false;
};

}  // namespace gparcade::platformer
