#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string_view>

#include "experiments/io/folder_lock.hpp"
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

/// The folder of a run or a comparison, held against other processes. All ranks open it together, and all
/// ask for the same writes; the leader does them.
class OutputFolder {
 public:
  enum class Is : std::uint8_t { fresh, stored };

  /// Throws InputError if the folder is in use, or if a fresh one already holds anything.
  OutputFolder(std::filesystem::path path, Is state, Carrier& processes);

  /// Makes the first of `runs/STEM-1`, `runs/STEM-2`, ... that does not exist, and tells all ranks its name.
  static std::filesystem::path numbered(std::string_view stem, Carrier& processes);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

  /// Throws if the folder has been removed or moved, since its name may now be another run's.
  void check() const;
  /// Checks, and in the leading process does the writing.
  void write(const std::function<void()>& writing) const;

  Carrier& carrier;

 private:
  std::filesystem::path path_;
  std::optional<FolderLock> lock_;
  /// The lock's file. While it is open, no other file can get its number.
  FileHandle token_{nullptr, std::fclose};
};

}  // namespace gparcade
