#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "gp/play/arena.hpp"

namespace gparcade {

struct ListedLevel {
  std::string name;  ///< Unlike that of any other in its list.
  std::shared_ptr<const Arena> arena;
};

/// One game on two or more levels. An episode's seed chooses its level, and consecutive seeds take the levels
/// in turn, so a seed alone repeats an episode. A deterministic level is played once, for all of its seeds.
class LevelsArena final : public Arena {
 public:
  /// All must have the same language.
  explicit LevelsArena(std::vector<ListedLevel> listed);

  Strategy compile(Tree program) const override;
  std::vector<Outcome> play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                            Mode mode) const override;

  const std::type_info& game_type() const override { return first().game_type(); }
  std::unique_ptr<Session> begin(Seed seed) const override { return of(seed).begin(seed); }
  std::optional<AnyAction> parse_action(std::string_view text) const override {
    return first().parse_action(text);
  }
  std::string action_name(const AnyAction& action) const override { return first().action_name(action); }
  std::optional<std::string> describe_level(Seed seed) const override {
    return of(seed).describe_level(seed);
  }
  std::optional<bool> winnable(Seed seed) const override { return of(seed).winnable(seed); }
  std::optional<std::string> dead_end(Seed seed) const override { return of(seed).dead_end(seed); }
  std::optional<std::string> level_source(Seed seed) const override { return of(seed).level_source(seed); }
  std::optional<std::string> preview(const Preview& request) const override {
    return of(request.seed).preview(request);
  }
  void declare_controls(Controls& controls) const override { first().declare_controls(controls); }

  const std::vector<ListedLevel> levels;

 private:
  const Arena& first() const { return *levels.front().arena; }
  const Arena& of(Seed seed) const;
};

/// None where the arena has just one.
std::span<const ListedLevel> levels_of(const Arena& arena);
/// At least 1.
int level_count(const Arena& arena);
/// The index of an episode's level, of so many. Seed 1 plays the first.
inline std::size_t level_of(Seed seed, std::size_t count) { return (seed % count + count - 1) % count; }

/// `wanted` episodes; or, where the game is deterministic, all that there are: one on each level.
int distinct_episodes(const Arena& arena, int wanted);
/// Evaluation's seeds, which take the arena's levels in turn.
std::vector<Seed> evaluation_seeds(const Arena& arena, Seed first, int count);

}  // namespace gparcade
