#include "games/pacman/foresight.hpp"

#include "games/pacman/greedy.hpp"
#include "tests/games/pacman/fixtures.hpp"

namespace gparcade::pacman {
namespace {

/// Plays every tick of every route that it tries, with no shortcut.
int survival(State state, Direction way, int left, int& budget) {
  const int level = state.level;
  for (int lived = 1;; ++lived) {
    const int lives = state.lives;
    const Tile before = state.pac_man.tile;
    play_tick(state, go(way));
    --budget;
    if (state.lives < lives) return lived - 1;
    if (lived == left || state.status == Status::won || state.level != level) return left;
    if (state.pac_man.tile == before) continue;
    const Ways ways = (*state.maze)[state.pac_man.tile].open.without(opposite(way));
    way = ways.empty() ? opposite(way) : ways.first();
    if (!ways.several()) continue;
    int best = lived;
    for (const Direction next : grid::directions)
      if (ways.has(next) && best < left && budget > 0)
        best = std::max(best, lived + survival(state, next, left - lived, budget));
    return best;
  }
}

TEST_CASE("peril is what playing out each route finds") {
  const auto [preset, level] = GENERATE(table<Preset, int>(
      {{Preset::text, 1}, {Preset::arcade, 1}, {Preset::arcade, 5}, {Preset::arcade, 21}}));
  int perils = 0;
  for (const char* maze : {"courtyard", "alleys", "pocket"}) {
    State state = game_on(test::game_with<PacMan>({{"level", maze}}).level_source(0), preset, level);
    for (; state.status == Status::playing && state.ticks < 600; play_tick(state, greedy_action(state))) {
      if (state.fright_ticks == 0 && Senses(state).threat_distance(state.pac_man.tile) > 2 * peril_horizon)
        continue;
      State guess = state;
      guess.random = Random(state.ticks, Purpose::agent);
      for (const Direction way : grid::directions) {
        if (!Senses(state).open().has(way)) continue;
        int budget = 10 * peril_horizon;
        const int expected = peril_horizon - survival(guess, way, peril_horizon, budget);
        if (peril(state, way) != expected) FAIL(maze << " on tick " << state.ticks);
        perils += expected > 0 ? 1 : 0;
      }
    }
  }
  CHECK(perils > 20);
}

}  // namespace
}  // namespace gparcade::pacman
