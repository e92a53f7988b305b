// The yardstick where no other is at hand: the tests' model of snake, played by their tree walk.
// Usage: bench_plain_model PROGRAM.gp EPISODES
#include <fmt/core.h>

#include "experiments/evaluate/player.hpp"
#include "experiments/io/stopwatch.hpp"
#include "tests/games/snake/model.hpp"
#include "tests/support/tree_walk.hpp"

using namespace gparcade;

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const Player player = load_player(argv[1]);
  Settings defaults;
  const snake::Board board = snake::Snake(defaults).board;
  Random random(1);
  std::int64_t ticks = 0;
  const Stopwatch clock;
  for (int episodes = std::stoi(argv[2]); episodes > 0; --episodes) {
    snake::Model model(board);
    model.apple = model.body.front();
    const auto keep_an_apple_out = [&] {
      while (model.danger(model.apple)) model.apple = {random.below(board.width), random.below(board.height)};
    };
    keep_an_apple_out();
    test::walk(
        player.program, player.arena().language(),
        [&](const std::string& sensor) { return model.holds(sensor); },
        [&](const std::string& move) {
          ++ticks;
          model.move(move);
          if (model.ending == "running") keep_an_apple_out();
          return model.ending == "running";
        });
  }
  fmt::print("{{\"ticks\": {}, \"seconds\": {}}}\n", ticks, clock.seconds());
}
