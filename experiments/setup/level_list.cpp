#include "experiments/setup/level_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "games/level_files.hpp"
#include "games/shipped.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

/// Spells a value out as single levels.
class LevelLister {
 public:
  explicit LevelLister(std::string_view game) : names_(shipped_level_names(game)) {
    names_.emplace_back("generated");
  }

  void add(const Value& value) {
    if (value.kind == Value::Kind::list) {
      if (value.items.empty()) reject(value, "the list is empty");
      for (const Value& item : value.items) add(item);
      return;
    }
    if (value.text.empty() || value.contents || std::ranges::count(names_, lower_case(value.text)) > 0)
      return keep(value);
    std::error_code ignored;
    const fs::file_status status = fs::status(value.folder / value.text, ignored);
    if (is_directory(status)) return add_folder(value);
    if (is_regular_file(status)) return add_file(value);
    const std::vector<std::string_view> words = split(value.text, ",");
    if (exists(status) || words.size() < 2) return keep(value);
    for (const std::string_view word : words) add(named(value, std::string(trimmed(word))));
  }

  std::vector<Value> levels;

 private:
  static Value named(Value value, std::string text) {
    value.text = std::move(text);
    return value;
  }

  [[noreturn]] static void reject(const Value& value, std::string_view cause) {
    throw InputError(value.place, fmt::format("level: {}", cause));
  }

  void keep(const Value& level) {
    if (levels.size() == max_listed_levels)
      reject(level, fmt::format("there are more than the limit of {} levels", max_listed_levels));
    levels.emplace_back(level).key.clear();
  }

  void add_folder(const Value& folder) {
    std::vector<std::string> files;
    std::error_code fault;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder.folder / folder.text, fault))
      if (const std::string name = entry.path().filename(); !name.starts_with('.') && !entry.is_directory())
        files.push_back(name);
    if (files.empty())
      reject(folder, fmt::format("the folder {} {}", in_quotes(folder.text),
                                 fault ? "cannot be read: " + fault.message() : "holds no level file"));
    std::ranges::sort(files);
    for (const std::string& file : files) add_file(named(folder, fs::path(folder.text) / file));
  }

  void add_file(const Value& file) {
    std::size_t count = 1;
    try {
      count = count_levels(file.folder / file.text);
    } catch (const InputError&) {
      // It is for the game to say what is wrong: its levels need not be text.
    }
    if (count == 1) return keep(file);
    for (std::size_t number = 1; number <= count; ++number)
      keep(named(file, fmt::format("{}:{}", file.text, number)));
  }

  std::vector<std::string> names_;
};

}  // namespace

std::vector<Value> listed_levels(const Value& level, std::string_view game) {
  LevelLister lister(lower_case(game));
  lister.add(level);
  return std::move(lister.levels);
}

std::unique_ptr<Arena> open_levels(Settings game,
                                   const std::function<std::unique_ptr<Arena>(Settings)>& open) {
  const Value *given = game.given("level"), *name = game.given("name");
  if (given == nullptr || name == nullptr) return open(game);
  const std::vector<Value> values = listed_levels(*given, name->text);
  if (values.size() == 1 && shown(values.front()) == shown(*given)) return open(game);

  std::vector<Settings> views;
  views.reserve(values.size());
  for (const Value& value : values) views.push_back(game.with_item("level", views.size(), value));
  std::unique_ptr<Arena> first = open(views.front());
  game.resolve("level", {.kind = Value::Kind::list, .items = values});
  if (values.size() == 1) return first;

  std::vector<ListedLevel> levels;
  std::map<std::string, int> namesakes;
  for (std::size_t i = 0; i < values.size(); ++i) {
    // A file goes by its own name, which its copy in a run folder has too.
    const std::string own = fs::path(values[i].text).filename();
    const int count = ++namesakes[own];
    levels.push_back({count == 1 ? own : fmt::format("{} ({})", own, count),
                      i == 0 ? std::exchange(first, nullptr) : open(views[i])});
    reject_other_language(*levels.back().arena, *levels.front().arena, views[i], "level");
  }
  return std::make_unique<LevelsArena>(std::move(levels));
}

void reject_other_language(const Arena& arena, const Arena& game, const Settings& settings,
                           std::string_view key) {
  if (arena.name != game.name) settings.reject(key, "it must be of the same game");
  if (arena.language().names() != game.language().names() ||
      !std::ranges::equal(arena.manual.measures, game.manual.measures, {}, &EpisodeMeasure::name,
                          &EpisodeMeasure::name))
    settings.reject(key, "the game has other primitives or measures here, so one program cannot play both");
}

}  // namespace gparcade
