#include <utility>

#include "games/platformer/control/agents.hpp"
#include "games/platformer/platformer.hpp"
#include "gp/support/vectors.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::platformer {
namespace {

TEST_CASE("walkers go where they would if they probed the tiles on every tick") {
  const auto game = test::game_with<Platformer>({{"difficulty", "6-8"}});
  int skipped = 0;
  for (Seed seed = 0; seed < 12; ++seed) {
    State state = game.start(seed), probing = state;
    LookaheadAgent agent;
    for (Keys keys = key::none; game.step(state, keys); keys = agent(View(state))) {
      for (Object& object : probing.objects) skipped += std::exchange(object.clear_steps, 0) > 0 ? 1 : 0;
      game.step(probing, keys);
      const auto same = [](const Object& a, const Object& b) {
        return a.x == b.x && a.y == b.y && a.vy == b.vy;
      };
      if (!std::ranges::equal(state.objects, probing.objects, same))
        FAIL("seed " << seed << ", tick " << state.tick);
    }
  }
  CHECK(skipped > 1000);
}

TEST_CASE("each lane of a forecast moves as a single player does, on any instructions") {
  const Vectors widest =
      std::exchange(widest_vectors(), std::min(widest_vectors(), GENERATE(Vectors::baseline, Vectors::avx2)));
  const auto game = test::game_with<Platformer>({{"difficulty", "6"}});
  int wall_jumps = 0, mismatches = 0;
  for (Seed seed = 0; seed < 20; ++seed) {
    State state = game.start(seed);
    Random random(seed);
    RandomAgent agent(seed);
    for (Keys keys = key::none; game.step(state, keys) && state.tick < 200; keys = agent(View(state))) {
      Surroundings tiles;
      tiles.observe(View(state));
      Wishes wishes;
      for (Keys& wish : wishes) wish = random.below(32);
      Forecasts forecasts;
      forecast(state.player, tiles, {}, wishes, forecasts);
      for (int lane = 0; lane < lane_count; ++lane) {
        Avatar single = state.player;
        for (int tick = 0; tick < forecast_ticks; ++tick) {
          single.advance(held(wishes[lane], single), tiles);
          wall_jumps += single.jump_counter == -6 ? 1 : 0;
        }
        const Forecast& seen = forecasts[lane];
        const bool same = seen.progress == single.x - state.player.x &&
                          seen.height_gained == state.player.y - single.y && seen.final_speed == single.vx &&
                          seen.ends_grounded == single.grounded;
        mismatches += same ? 0 : 1;
      }
    }
  }
  widest_vectors() = widest;
  CHECK(mismatches == 0);
  CHECK(wall_jumps > 0);
}

}  // namespace
}  // namespace gparcade::platformer
