#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

namespace gparcade {

/// What a file is called until it is whole.
constexpr auto partial_suffix = ".partial";

/// Throws an error that names the file and the cause in `errno`.
[[noreturn]] void fail_to_write(const std::filesystem::path& path);

/// Gives each closed standard stream a descriptor. A file would otherwise get it, and with it what is
/// printed.
void reserve_standard_streams();

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// With a mode of `fopen`. A failure throws as above.
FileHandle open_to_write(const std::filesystem::path& path, const char* mode);

/// A file that is written at its end. Any failure, such as a full disk, throws an error that names the file.
class OutputFile {
 public:
  /// Makes the file if need be, and cuts it to its first `keep` bytes.
  explicit OutputFile(std::filesystem::path path, std::uintmax_t keep = 0);

  /// Hands the bytes to the system at once, so that they outlive this process.
  void write(std::string_view bytes);
  /// Sends them on their way to the disk, so that several files can be waited for together.
  void begin_sync();
  /// Waits for the disk, so that they outlive a power cut.
  void sync();
  /// Call this last. A network file system may report a failure only now.
  void close();
  std::uintmax_t size() const { return size_; }

 private:
  void check(bool succeeded) const;

  std::filesystem::path path_;
  FileHandle file_;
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

}  // namespace gparcade
