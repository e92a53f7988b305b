#include "games/platformer/level_supply.hpp"

#include <fmt/format.h>

#include "games/platformer/generator.hpp"
#include "games/platformer/level_file.hpp"
#include "games/platformer/reach.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"

namespace gparcade::platformer {
namespace {

constexpr std::string_view difficulty_forms =
    "a whole number from 0 to 8, a range such as 1-3, or a list of these";

/// Appends each difficulty of a text such as "1-3,6". False if it is anything else.
bool add_difficulties(std::string_view text, std::vector<int>& difficulties) {
  for (std::size_t comma = 0; comma != std::string_view::npos; text.remove_prefix(comma + 1)) {
    comma = text.find(',');
    const std::optional<WholeRange> range = parse_range(text.substr(0, comma));
    if (!range || range->first < 0 || range->first > range->last || range->last > max_difficulty)
      return false;
    for (int difficulty = range->first; difficulty <= range->last; ++difficulty)
      difficulties.push_back(difficulty);
  }
  return true;
}

std::vector<int> read_difficulties(Settings& options) {
  constexpr std::string_view help =
      "of generated levels, from 0 to 8; each level draws one from a range (1-3) or a list (6,8)";
  const Value* given = options.given("difficulty");
  const std::vector<Value> items = given != nullptr && !given->items.empty()
                                       ? options.structure("difficulty", difficulty_forms, help).items
                                       : std::vector{Value::scalar(options.text("difficulty", "6", help))};
  std::vector<int> difficulties;
  for (const Value& item : items)
    if (!add_difficulties(item.text, difficulties))
      options.reject("difficulty",
                     fmt::format("expected {}, but found {}", difficulty_forms, in_quotes(item.text)));
  return difficulties;
}

}  // namespace

LevelSupply::LevelSupply(Settings& options) {
  const auto file = read_level_option(options, "platformer", "generated", true);
  difficulties_ = read_difficulties(options);
  reachable_ = options.flag(
      "reachable", false,
      "keeps only the coins and blocks that can be reached, and generates only levels whose exit can be");
  count_ = options.integer("levels", 1, {1, 100},
                           "levels in an episode; a win leads to the next, with the score and mode kept");
  if (const int mode = options.choice("mode", {"level", "small", "large", "fire"},
                                      "the player's mode at the start; `level` is the level's own, which is "
                                      "fire if it is generated, and small in a Mario text level"))
    mode_ = static_cast<Mode>(mode - 1);
  ticks_ = options.optional_integer(
      "ticks", std::nullopt, {1, max_ticks},
      "the time limit of each level; null is the level's own, which is 3000 if it is generated");
  if (!file) return;
  options.without_effect({"difficulty"}, "unless game.level is generated");

  std::shared_ptr<const Level> level = shared_level(*file, read_level);
  if (mode_ || ticks_ || reachable_) {
    Level changed = *level;
    apply_overrides(changed);
    if (reachable_ && !keep_reachable(changed))
      options.reject("reachable", "found no way to the exit of " + file->name);
    level = std::make_shared<const Level>(std::move(changed));
  }
  given_ = std::make_shared<Levels::element_type>(count_, level);
}

Levels LevelSupply::levels_for(Seed seed) const {
  if (given_) return given_;
  std::vector<std::shared_ptr<const Level>> levels(count_);
  for (int index = 0; index < count_; ++index)
    levels[index] = std::make_shared<const Level>(generated(seed, index));
  return std::make_shared<Levels::element_type>(std::move(levels));
}

Level LevelSupply::generated(Seed seed, int index) const {
  Random random(seed, Purpose::level, 0, 0, index);
  const int difficulty = random.pick(difficulties_);
  for (;;) {
    Level level = generate_level(difficulty, random);
    apply_overrides(level);
    if (!reachable_ || keep_reachable(level)) return level;
  }
}

void LevelSupply::apply_overrides(Level& level) const {
  level.mode = mode_.value_or(level.mode);
  level.ticks = ticks_.value_or(level.ticks);
}

}  // namespace gparcade::platformer
