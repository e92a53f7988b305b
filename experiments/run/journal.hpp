#pragma once

#include <vector>

#include "experiments/results/best_programs.hpp"
#include "experiments/run/checkpoint.hpp"
#include "experiments/run/growing_table.hpp"

namespace gparcade {

/// Writes the tables of a run that grow with its generations.
class Journal {
 public:
  /// The evolution stands at the bookmark. The files are not touched until they are opened.
  Journal(const std::filesystem::path& folder, const Bookmark& bookmark, const Evolution& evolution);

  /// Drops any rows after the bookmark: they are made again.
  void open();
  /// Takes down the generation that has just ended.
  void record(double seconds);
  /// Notes how far the files have come.
  void mark(Bookmark& bookmark);
  void sync();
  void close();

 private:
  const Evolution& evolution_;
  std::vector<std::size_t> operators_;  ///< Those that any island uses.
  std::vector<GrowingTable> tables_;    ///< In the order of the bookmark's lengths.
  BestProgramWriter best_programs_;
};

}  // namespace gparcade
