#include "tests/support/files.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>

namespace gparcade::test {

std::filesystem::path source_path(const std::string& path) {
  return std::filesystem::path(SOURCE_DIR) / path;
}

std::optional<std::filesystem::path> reference_data(const std::string& path) {
  const char* chosen = std::getenv("GPARCADE_REFERENCE_DATA");
  const std::filesystem::path found = (chosen != nullptr ? chosen : source_path("../shared/data")) / path;
  if (exists(found)) return found;
  fmt::print("skipped: the reference data {} is not present\n", path);
  return std::nullopt;
}

ScratchFolder::ScratchFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "gparcade-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::string& name, const std::string& text) const {
  create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << text;
  return path_ / name;
}

Settings settings_of(Keys keys) {
  Value given;
  for (const auto& [key, text] : keys) given.set(key, text == "null" ? Value{} : Value::scalar(text));
  return Settings(given);
}

}  // namespace gparcade::test
