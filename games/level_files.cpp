#include "games/level_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_levels = 100'000;

struct LevelList {
  explicit LevelList(const fs::path& path) : file(read_text_file(path)) {
    for (const Line& line : file.lines()) {
      const std::size_t first = line.text.find_first_not_of(" \t\",;|");
      if (first == std::string_view::npos) continue;
      if (levels.empty() && !parse_number<int>(line.text.substr(first, 1))) continue;  // A title.
      if (levels.empty() && !is_whole_level(line.text)) break;
      if (levels.size() == max_levels)
        file.reject(line.number, fmt::format("the file has more than the limit of {} levels", max_levels));
      levels.push_back(line.text);
    }
    if (levels.empty()) levels.emplace_back(file.text);
  }

  TextFile file;
  std::vector<std::string_view> levels;
};

/// The latest list is kept, since its levels are asked for one after another.
std::shared_ptr<const LevelList> list_in(const fs::path& path) {
  static std::mutex mutex;
  static std::shared_ptr<const LevelList> latest;
  static std::string latest_version;

  std::error_code ignored;
  const std::string version =
      fmt::format("{} {} {}", fs::absolute(path, ignored).string(), fs::file_size(path, ignored),
                  fs::last_write_time(path, ignored).time_since_epoch().count());
  const std::scoped_lock lock(mutex);
  if (version == latest_version) return latest;
  auto list = std::make_shared<const LevelList>(path);
  if (list->levels.size() > 1) {
    latest = list;
    latest_version = version;
  }
  return list;
}

}  // namespace

bool is_whole_level(std::string_view line) {
  std::vector<std::string> fields = fields_of(line);
  std::erase(fields, "");
  if (fields.size() <= 4) return false;
  const auto number = [&](int field) { return parse_number<double>(fields[field]).value_or(0); };
  return number(0) * number(1) == static_cast<double>(fields.size() - 4);
}

std::size_t count_levels(const fs::path& file) {
  // What comes through a pipe can be read only once.
  std::error_code ignored;
  return fs::is_other(file, ignored) ? 1 : list_in(file)->levels.size();
}

std::optional<TextFile> numbered_level(const fs::path& path) {
  const std::string name = path.string();
  const std::size_t colon = name.rfind(':');
  if (colon == std::string::npos) return std::nullopt;
  const std::string file = name.substr(0, colon);
  const std::optional<std::size_t> number = parse_number<std::size_t>(name.substr(colon + 1));
  if (std::error_code ignored; !number || !fs::exists(file, ignored)) return std::nullopt;

  const std::shared_ptr<const LevelList> list = list_in(file);
  if (*number < 1 || *number > list->levels.size())
    throw InputError({file}, fmt::format("there is no level {}: the file has {}, counted from 1", *number,
                                         counted(list->levels.size(), "level")));
  return TextFile{name, std::string(list->levels[*number - 1])};
}

}  // namespace gparcade
