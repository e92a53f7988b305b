#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace gparcade {

/// Keeps other processes out of a folder until it is destroyed or its process dies.
class FolderLock {
 public:
  /// Throws InputError if another process holds the folder.
  explicit FolderLock(const std::filesystem::path& folder);
  /// Makes the folder and locks it. Throws InputError if it already holds anything.
  static FolderLock on_new(const std::filesystem::path& folder);

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// Makes the first of `runs/STEM-1`, `runs/STEM-2`, ... that does not exist.
std::filesystem::path make_numbered_folder(std::string_view stem);

}  // namespace gparcade
