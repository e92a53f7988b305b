#include "experiments/files.hpp"

#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "gp/support/input_error.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

constexpr auto lock_name = ".lock";
constexpr auto partial_suffix = ".partial";

[[noreturn]] void fail_to_write(const fs::path& path) {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
}

void reject_if_used(const fs::path& folder) {
  for (const fs::path& entry : fs::directory_iterator(folder))
    if (entry.filename() != lock_name && entry.extension() != partial_suffix)
      throw InputError({folder},
                       "this folder is not empty, and nothing is ever overwritten: choose another with "
                       "--out, or continue it with `gparcade resume`");
}

}  // namespace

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

FolderLock::FolderLock(const fs::path& folder)
    : file_(std::fopen((folder / lock_name).c_str(), "ae"), std::fclose) {
  if (!file_) fail_to_write(folder / lock_name);
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError({folder}, "another gparcade process is using this folder");
}

FolderLock FolderLock::on_new(const fs::path& folder) {
  if (std::error_code error; !create_directories(folder, error) && error)
    throw InputError({folder}, "cannot make this folder: " + error.message());
  if (!exists(folder / lock_name)) reject_if_used(folder);
  FolderLock lock(folder);
  reject_if_used(folder);
  return lock;
}

fs::path make_numbered_folder(std::string_view stem) {
  fs::create_directories("runs");
  for (int number = 1;; ++number)
    if (fs::path folder = fmt::format("runs/{}-{}", stem, number);
        !exists(folder) && create_directory(folder))
      return folder;
}

}  // namespace gparcade
