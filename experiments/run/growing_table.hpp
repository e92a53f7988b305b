#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "experiments/io/files.hpp"

namespace gparcade {

/// A CSV file that a run adds rows to. Until it is opened, the file is not touched, and new rows wait.
class GrowingTable {
 public:
  /// Its first `keep` bytes stand; the rows after them will be made again. Throws InputError if it is
  /// shorter.
  GrowingTable(std::filesystem::path path, std::uint64_t keep, std::string_view heading);

  void open();
  void add(std::string_view rows);
  /// Of a table that is open.
  OutputFile& file() { return *file_; }

 private:
  std::filesystem::path path_;
  std::uint64_t keep_;
  std::string waiting_;
  std::optional<OutputFile> file_;
};

}  // namespace gparcade
