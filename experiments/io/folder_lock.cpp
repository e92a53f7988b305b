#include "experiments/io/folder_lock.hpp"

#include <sys/file.h>
#include "experiments/io/files.hpp"
#include "gp/support/input_error.hpp"

namespace gparcade {

namespace {

namespace fs = std::filesystem;

void reject_if_used(const fs::path& folder) {
  for (const fs::path& entry : fs::directory_iterator(folder))
    if (entry.filename() != lock_file && entry.extension() != partial_suffix)
      throw InputError({folder},
                       "this folder is not empty, and nothing is ever overwritten: choose another with "
                       "--out, or continue it with `resume`");
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder) : file_(open_to_write(folder / lock_file, "ae")) {
  if (flock(fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError({folder}, "another gparcade process is using this folder");
}

FolderLock FolderLock::on_new(const fs::path& folder) {
  if (std::error_code error; !create_directories(folder, error) && error)
    throw InputError({folder}, "cannot make this folder: " + error.message());
  if (!exists(folder / lock_file)) reject_if_used(folder);
  FolderLock lock(folder);
  reject_if_used(folder);
  return lock;
}

}  // namespace gparcade
