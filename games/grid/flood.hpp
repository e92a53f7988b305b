#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "games/grid/bit_rows.hpp"

namespace gparcade::grid {

/// The cells that a step up or down, left or right may enter, as rows of bits. None is in the first or last
/// row, or at either end of a row.
struct Passages {
  const std::uint64_t* upright;
  const std::uint64_t* leftward;
  const std::uint64_t* rightward;
  int row_words;
};

/// Grows an area over all that can be walked to, a run of cells at a time. It visits only the words that
/// gain, and queues them without a branch. Floods on one thread must not overlap in time.
class Flood {
 public:
  Flood(std::span<std::uint64_t> area, const Passages& passages)
      : area_(area.data()), passages_(passages), wrap_(std::bit_ceil(area.size()) - 1) {
    thread_local std::vector<std::uint64_t> inflow;
    thread_local std::vector<int> queue;
    if (queue.size() <= wrap_) {
      inflow.resize(wrap_ + 1);
      queue.resize(wrap_ + 1);
    }
    inflow_ = inflow.data();
    queue_ = queue.data();
  }
  Flood(const Flood&) = delete;
  Flood& operator=(const Flood&) = delete;
  ~Flood() {
    for (; first_ != end_; ++first_) inflow_[queue_[first_ & wrap_]] = 0;
  }

  /// The cells are added when the flood runs.
  void enter(int word, std::uint64_t cells) {
    cells &= ~area_[word];
    queue_[end_ & wrap_] = word;
    end_ += static_cast<std::size_t>(cells != 0) & static_cast<std::size_t>(inflow_[word] == 0);
    inflow_[word] |= cells;
  }

  /// Calls `gained(word, cells)` with each addition. If that gives true, it stops there and gives true too.
  template <class Gained>
  [[gnu::always_inline]] bool run(Gained gained) {
    const auto [upright, leftward, rightward, row] = passages_;
    while (first_ != end_) {
      const int word = queue_[first_++ & wrap_];
      const std::uint64_t seeds = std::exchange(inflow_[word], 0), dry = ~area_[word];
      const std::uint64_t cells =
          fill_rightward(seeds, rightward[word] & dry) | fill_leftward(seeds, leftward[word] & dry);
      area_[word] |= cells;
      if (gained(word, cells)) return true;
      enter(word - row, cells & upright[word - row]);
      enter(word + row, cells & upright[word + row]);
      if (row == 1) continue;
      enter(word - 1, cells << 63 & leftward[word - 1]);
      enter(word + 1, cells >> 63 & rightward[word + 1]);
    }
    return false;
  }

 private:
  std::uint64_t* area_;
  Passages passages_;
  std::size_t wrap_;
  std::uint64_t* inflow_ = nullptr;  ///< For each word; not 0 just while it is in the queue.
  int* queue_ = nullptr;             ///< A ring.
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace gparcade::grid
