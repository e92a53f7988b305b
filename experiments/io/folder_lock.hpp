#pragma once

#include <filesystem>

#include "experiments/io/files.hpp"

namespace gparcade {

constexpr auto lock_file = ".lock";

/// Keeps other processes out of a folder until it is destroyed or its process dies.
class FolderLock {
 public:
  /// Throws InputError if another process holds the folder.
  explicit FolderLock(const std::filesystem::path& folder);
  /// Makes the folder and locks it. Throws InputError if it already holds anything.
  static FolderLock on_new(const std::filesystem::path& folder);

 private:
  FileHandle file_;
};

}  // namespace gparcade
