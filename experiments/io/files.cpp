#include "experiments/io/files.hpp"

#include <unistd.h>

#include <cerrno>

namespace gparcade {
namespace fs = std::filesystem;

void fail_to_write(const fs::path& path) {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

OutputFile::OutputFile(fs::path path, std::uintmax_t keep)
    : path_(std::move(path)),
      file_(std::fopen(path_.c_str(), keep > 0 ? "abe" : "wbe"), std::fclose),
      size_(keep) {
  check(file_ != nullptr);
  if (keep > 0) fs::resize_file(path_, keep);
}

void OutputFile::write(std::string_view bytes) {
  check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size() &&
        std::fflush(file_.get()) == 0);
  size_ += bytes.size();
}

void OutputFile::sync() { check(fdatasync(fileno(file_.get())) == 0); }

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
  // Only where there is an old version can a power cut lose anything.
  if (exists(path_)) file_.sync();
  rename(partial_, path_);
}

void write_atomically(const fs::path& path, std::string_view bytes) {
  Replacement file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace gparcade
