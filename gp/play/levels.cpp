#include "gp/play/levels.hpp"

#include <algorithm>
#include <variant>

#include "gp/program/functions.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {

LevelsArena::LevelsArena(std::vector<ListedLevel> listed) : levels(std::move(listed)) {
  name = first().name;
  manual = first().manual;
  trace_columns = first().trace_columns;
  has_chance = can_be_won = false;
  perfect_score = 0;
  for (const ListedLevel& level : levels) {
    const Arena& own = *level.arena;
    has_chance = has_chance || own.has_chance;
    can_be_won = can_be_won || own.can_be_won;
    thread_safe = thread_safe && own.thread_safe;
    dear_ticks = dear_ticks || own.dear_ticks;
    perfect_score = perfect_score && own.perfect_score ? std::optional(*perfect_score + *own.perfect_score)
                                                       : std::nullopt;
  }
  if (perfect_score) *perfect_score /= static_cast<double>(levels.size());
}

const Arena& LevelsArena::of(Seed seed) const { return *levels[level_of(seed, levels.size())].arena; }

Strategy LevelsArena::compile(Tree program) const {
  // Only this arena's language has a run's evolved functions.
  return has_functions(program, language()) ? first().compile(expand(program, language()).value())
                                            : first().compile(program);
}

std::vector<Outcome> LevelsArena::play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                                       Mode mode) const {
  std::vector<std::vector<std::size_t>> turns(levels.size());
  for (std::size_t episode = 0; episode < episodes.size(); ++episode)
    turns[level_of(episodes.seed(episode), levels.size())].push_back(episode);
  // An agent may bring chance of its own.
  const bool has_agent = std::ranges::any_of(strategies, [](const Strategy* strategy) {
    return std::holds_alternative<const Agent*>(strategy->form);
  });

  std::vector<Outcome> outcomes(strategies.size() * episodes.size());
  const auto play_level = [&](std::size_t level) {
    const Arena& arena = *levels[level].arena;
    const std::vector<std::size_t>& own = turns[level];
    if (own.empty()) return;
    const std::size_t played = arena.has_chance || has_agent ? own.size() : 1;
    std::vector<Seed> seeds(played);
    for (std::size_t turn = 0; turn < played; ++turn) seeds[turn] = episodes.seed(own[turn]);
    const auto starts = strategies.size() > 1 ? Episodes::Starts::keep : Episodes::Starts::discard;
    const std::vector<Outcome> found = arena.play(strategies, Episodes(std::move(seeds), starts), mode);
    for (std::size_t player = 0; player < strategies.size(); ++player) {
      for (std::size_t turn = 0; turn < own.size(); ++turn) {
        Outcome& outcome = outcomes[player * episodes.size() + own[turn]];
        outcome = found[player * played + std::min(turn, played - 1)];
        if (turn < played) continue;
        outcome.skipped = outcome.ticks;
        outcome.shared = 0;
      }
    }
  };
  if (thread_safe)
    parallel_for(levels.size(), play_level);
  else
    for (std::size_t level = 0; level < levels.size(); ++level) play_level(level);
  return outcomes;
}

std::span<const ListedLevel> levels_of(const Arena& arena) {
  const auto* list = dynamic_cast<const LevelsArena*>(&arena);
  return list != nullptr ? list->levels : std::span<const ListedLevel>();
}

int level_count(const Arena& arena) { return std::max(1, static_cast<int>(levels_of(arena).size())); }

int distinct_episodes(const Arena& arena, int wanted) {
  return arena.has_chance ? wanted : level_count(arena);
}

std::vector<Seed> evaluation_seeds(const Arena& arena, Seed first, int count) {
  std::vector<Seed> seeds = evaluation_seeds(first, count);
  if (count < 2) return seeds;
  const Seed levels = level_count(arena), shift = (first % levels + 1 + levels - seeds[1] % levels) % levels;
  for (Seed& seed : std::span(seeds).subspan(1)) seed += shift;
  return seeds;
}

}  // namespace gparcade
