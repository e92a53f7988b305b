#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace gparcade {

/// A file that is written at its end. Any failure, such as a full disk, throws an error that names the file.
class OutputFile {
 public:
  /// Makes the file if need be, and cuts it to its first `keep` bytes.
  explicit OutputFile(std::filesystem::path path, std::uintmax_t keep = 0);

  /// Hands the bytes to the system at once, so that they outlive this process.
  void write(std::string_view bytes);
  /// Waits for the disk, so that they outlive a power cut.
  void sync();
  std::uintmax_t size() const { return size_; }

 private:
  void check(bool succeeded) const;

  std::filesystem::path path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uintmax_t size_;
};

/// A file's next version. The old one stays whole until `commit`, whatever happens.
class Replacement {
 public:
  explicit Replacement(const std::filesystem::path& path);
  ~Replacement();

  void write(std::string_view bytes) { file_.write(bytes); }
  void commit();

 private:
  std::filesystem::path path_;
  std::filesystem::path partial_;
  OutputFile file_;
};

void write_atomically(const std::filesystem::path& path, std::string_view bytes);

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
