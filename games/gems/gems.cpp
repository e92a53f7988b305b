#include "games/gems/gems.hpp"

#include <fmt/format.h>

#include "games/gems/generator.hpp"
#include "games/ratio.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"

namespace gparcade::gems {
namespace {

const char* name_of(Status status) {
  constexpr std::array names = {"running", "won", "dead", "timeout"};
  return names[static_cast<int>(status)];
}

const char* ending_of(const State& state) {
  if (state.status == Status::running) return "stalled";
  if (state.status != Status::dead) return name_of(state.status);
  if (kinds::fireflies.has(state.killer)) return "blown up by a firefly";
  if (kinds::butterflies.has(state.killer)) return "blown up by a butterfly";
  if (kinds::oranges.has(state.killer)) return "blown up by an orange";
  if (kinds::bombs.has(state.killer)) return "blown up by a bomb";
  return kinds::gems.has(state.killer) ? "crushed by a gem" : "crushed by a boulder";
}

/// 32-bit FNV-1a of the cell IDs, in reading order.
std::uint32_t fingerprint(const Board& board) {
  std::uint32_t hash = 2166136261U;
  for (int y = 0; y < board.extent().height; ++y)
    for (int x = 0; x < board.extent().width; ++x) hash = (hash ^ id_of(board[{x, y}])) * 16777619U;
  return hash;
}

}  // namespace

Gems::Gems(Settings& options) {
  if (const auto file = read_level_option(options, name, "quarry", true))
    cave_ = shared_level(*file, [](const TextFile& text) {
      const Level level = read_level(text);
      return Cave{level, Board(level)};
    });
  generated_.width = options.integer("width", 32, {smallest_generated.width, max_side}, "of generated caves");
  generated_.height =
      options.integer("height", 18, {smallest_generated.height, max_side}, "of generated caves");
  physics_.magic_ticks = options.integer("magic_ticks", physics_.magic_ticks, {0, max_ticks},
                                         "how long magic walls work, from the first thing that falls on one");
  physics_.blob_chance = options.integer("blob_chance", physics_.blob_chance, {0, 256},
                                         "the chance in 256 that a blob tries to grow on a tick");
  physics_.blob_percent = options.integer("blob_percent", physics_.blob_percent, {0, 100},
                                          "the share of the cave above which blobs turn into boulders");
  if (cave_) options.without_effect({"width", "height"}, "unless game.level is generated");
  // Generated caves have neither.
  const auto lacks = [&](Kinds kinds) { return !cave_ || cave_->level.count(kinds) == 0; };
  if (lacks(kinds::magic_walls)) options.without_effect({"magic_ticks"}, "in a cave without magic walls");
  if (lacks(Kinds(Cell::blob)))
    options.without_effect({"blob_chance", "blob_percent"}, "in a cave without blobs");
}

Level Gems::level(Seed seed) const { return cave_ ? cave_->level : generate_level(generated_, seed); }

State Gems::start(Seed seed) const {
  State state = cave_ ? State(cave_->level, cave_->board, physics_) : State(level(seed), physics_);
  state.random = Random(seed);
  return state;
}

Outcome Gems::outcome(const State& state) const {
  return {.score = static_cast<double>(state.score),
          .won = state.status == Status::won,
          .ending = ending_of(state),
          .behaviour = {ratio(count(state.board.layer(Layer::empty)), state.board.extent().cells()),
                        ratio(state.ticks, state.tick_limit)}};
}

bool Gems::has_chance() const { return !cave_ || cave_->level.count(kinds::oranges | Kinds(Cell::blob)) > 0; }

std::string Gems::trace_row(const State& state) const {
  const auto [x, y] = state.board.point_of(state.agent);
  return fmt::format("{},{},{},{},{},{:08x}", x, y, state.gems, state.score, name_of(state.status),
                     fingerprint(state.board));
}

}  // namespace gparcade::gems
