#pragma once

#include "experiments/run/checkpoint.hpp"
#include "experiments/run/growing_table.hpp"

namespace gparcade {

/// Writes generations.csv and timing.csv.
class Journal {
 public:
  Journal(const std::filesystem::path& folder, const Bookmark& bookmark);

  /// Drops any rows after the bookmark: they are made again. Until then, the files are not touched.
  void open();
  void record(const Evolution& evolution, double seconds);
  /// Notes how far the files have come.
  void mark(Bookmark& bookmark) const;
  void sync();
  void close();

 private:
  GrowingTable generations_;
  GrowingTable timing_;
};

}  // namespace gparcade
