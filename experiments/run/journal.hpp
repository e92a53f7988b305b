#pragma once

#include "experiments/io/files.hpp"
#include "experiments/run/checkpoint.hpp"

namespace gparcade {

/// Writes generations.csv and timing.csv.
class Journal {
 public:
  /// Drops any rows after the bookmark: they will be made again.
  Journal(const std::filesystem::path& folder, const Bookmark& bookmark);

  void record(const Evolution& evolution, double seconds);
  /// Notes how far the files have come.
  void mark(Bookmark& bookmark) const;
  void sync();

 private:
  OutputFile generations_;
  OutputFile timing_;
};

}  // namespace gparcade
