#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "gp/support/text.hpp"

// best.csv has a row for each generation whose best program is not that of the one before. Such programs have
// most of their subtrees in common, so each is written once: the brackets that hold other brackets are
// numbered from 1 as they close, and `#N` stands for the Nth. The numbers start again with each chapter of
// generations.

namespace gparcade {

constexpr std::string_view best_programs_heading = "generation,program\n";
/// Neither the writer nor a reader has to remember more generations than this.
constexpr int generations_in_a_chapter = 1000;

class BestProgramWriter {
 public:
  BestProgramWriter() = default;
  /// Goes on from the rows of the file that come before this generation.
  BestProgramWriter(const std::filesystem::path& path, int generation);

  /// The row for a program on one line; empty if it needs none. Generations must come in order.
  std::string row(int generation, std::string program);

 private:
  std::unordered_map<std::string, std::size_t>
      numbers_;  ///< Of each bracket, with numbers for those inside it.
  std::string last_;
};

/// The best program of a generation, or nothing if the file starts later.
std::optional<std::string> read_best_program(const std::filesystem::path& path, int generation);

}  // namespace gparcade
