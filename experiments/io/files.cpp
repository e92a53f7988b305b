#include "experiments/io/files.hpp"

#include <unistd.h>

#include <fcntl.h>
#include <cerrno>

namespace gparcade {
namespace fs = std::filesystem;

void fail_to_write(const fs::path& path) {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

void reserve_standard_streams() {
  // A new descriptor is the lowest that is free.
  int descriptor = 0;
  while (descriptor >= 0 && descriptor <= STDERR_FILENO) descriptor = ::open("/dev/null", O_RDWR);
  if (descriptor >= 0) ::close(descriptor);
}

FileHandle open_to_write(const fs::path& path, const char* mode) {
  reserve_standard_streams();
  FileHandle file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) fail_to_write(path);
  return file;
}

OutputFile::OutputFile(fs::path path, std::uintmax_t keep)
    : path_(std::move(path)), file_(open_to_write(path_, keep > 0 ? "abe" : "wbe")), size_(keep) {
  if (keep > 0) fs::resize_file(path_, keep);
}

void OutputFile::write(std::string_view bytes) {
  check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
        std::fflush(file_.get()) == 0);
  size_ += bytes.size();
}

// Any failure shows again in `sync`.
void OutputFile::begin_sync() { sync_file_range(fileno(file_.get()), 0, 0, SYNC_FILE_RANGE_WRITE); }

void OutputFile::sync() { check(fdatasync(fileno(file_.get())) == 0); }

void OutputFile::close() { check(std::fclose(file_.release()) == 0); }

void OutputFile::check(bool succeeded) const {
  if (!succeeded) fail_to_write(path_);
}

Replacement::Replacement(const fs::path& path)
    : path_(path), partial_(path.string() + partial_suffix), file_(partial_) {}

Replacement::~Replacement() {
  std::error_code ignored;
  remove(partial_, ignored);
}

void Replacement::commit() {
  file_.sync();
  file_.close();
  rename(partial_, path_);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  Replacement file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gparcade
