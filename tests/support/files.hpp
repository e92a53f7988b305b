#pragma once

#include <filesystem>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>

#include "gp/support/settings.hpp"

namespace gparcade::test {

/// A path from the top of the source tree.
std::filesystem::path source_path(const std::string& path);

/// A path in the outside reference data: under $GPARCADE_REFERENCE_DATA, or else `../shared/data`.
/// Where it is absent, this says that the test is skipped and gives nothing. Tag the case "[reference]".
std::optional<std::filesystem::path> reference_data(const std::string& path);

/// A new folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }
  std::filesystem::path write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path path_;
};

using Keys = std::initializer_list<std::pair<std::string, std::string>>;

/// Settings from dotted keys and their values.
Settings settings_of(Keys keys);

template <class G>
G game_with(Keys options = {}) {
  Settings settings = settings_of(options);
  G game(settings);
  settings.reject_unknown_keys();
  return game;
}

}  // namespace gparcade::test
