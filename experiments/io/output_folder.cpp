#include "experiments/io/output_folder.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

namespace gparcade {

namespace fs = std::filesystem;

OutputFolder::OutputFolder(fs::path path, Is state, Carrier& processes)
    : carrier(processes), path_(std::move(path)) {
  if (carrier.leads()) lock_ = state == Is::fresh ? FolderLock::on_new(path_) : FolderLock(path_);
  carrier.wait_for_all();
  token_ = open_to_write(path_ / lock_file, "ae");
}

fs::path OutputFolder::numbered(std::string_view stem, Carrier& processes) {
  fs::path made;
  if (processes.leads()) {
    fs::create_directories("runs");
    for (int number = 1; made.empty(); ++number)
      if (const fs::path folder = fmt::format("runs/{}-{}", stem, number);
          !exists(folder) && create_directory(folder))
        made = folder;
  }
  return processes.share(made).front();
}

void OutputFolder::check() const {
  struct stat held = {}, named = {};
  if (fstat(fileno(token_.get()), &held) != 0 || stat((path_ / lock_file).c_str(), &named) != 0 ||
      held.st_dev != named.st_dev || held.st_ino != named.st_ino)
    throw std::runtime_error(fmt::format(
        "{} was removed or moved while in use, so nothing more is written to it", path_.string()));
}

void OutputFolder::write(const std::function<void()>& writing) const {
  if (!carrier.leads()) return;
  check();
  writing();
}

}  // namespace gparcade
