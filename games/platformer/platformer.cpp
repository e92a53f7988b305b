#include "games/platformer/platformer.hpp"

#include <fmt/format.h>

#include "games/platformer/level_file.hpp"
#include "games/platformer/reach.hpp"
#include "games/ratio.hpp"

namespace gparcade::platformer {
namespace {

const char* ending_of(const World& world) {
  // In the orders of Status and of Kind.
  constexpr std::array endings = {"stopped", "won", "", "fell", "timed out"};
  constexpr std::array deaths = {
      "killed by a goomba",       "killed by a spiky",         "killed by a green koopa",
      "killed by a red koopa",    "killed by a winged goomba", "killed by a winged green koopa",
      "killed by a winged spiky", "killed by a piranha",       "killed by a shell"};
  return world.status == Status::killed ? deaths[static_cast<int>(world.killer)]
                                        : endings[static_cast<int>(world.status)];
}

void go_to_next_level(State& state) {
  const Mode mode = state.player.mode;
  state.enter(*(*state.levels)[++state.level_index]);
  state.player.mode = mode;
}

}  // namespace

Platformer::Platformer(Settings& options)
    : supply_(options),
      patience_(
          options.integer("patience", 80, {1, max_ticks},
                          "a training episode ends after this many ticks without getting further right")) {
  options.only_for_training("patience");
}

State Platformer::start(Seed seed) const {
  State state;
  state.levels = supply_.levels_for(seed);
  state.enter(*state.levels->front());
  return state;
}

bool Platformer::step(State& state, Keys keys) const {
  state.play_tick(keys);
  ++state.total_ticks;
  state.airborne_ticks += !state.player.grounded;
  if (state.status == Status::won && state.level_index + 1 < std::ssize(*state.levels))
    go_to_next_level(state);
  return state.status == Status::running;
}

Outcome Platformer::outcome(const State& state) const {
  const bool won = state.status == Status::won;
  const float level_width = state.level->size().width();
  const double distance = state.level_index + static_cast<double>(state.furthest) / level_width;
  const double health = 1 + 0.1 * static_cast<int>(state.player.mode);
  return {.score = static_cast<double>(state.tally.score),
          .fitness = distance * health + 0.5 * (state.level_index + won),
          .won = won,
          .ending = ending_of(state),
          .behaviour = {ratio(state.airborne_ticks, state.total_ticks),
                        ratio(distance * level_width, state.total_ticks)}};
}

std::optional<Keys> Platformer::parse_action(std::string_view text) {
  if (text == "-") return key::none;
  if (text.empty()) return std::nullopt;
  Keys keys = key::none;
  for (const char letter : text) {
    const auto bit = key::letters.find(letter);
    if (bit == std::string_view::npos) return std::nullopt;
    keys |= 1 << bit;
  }
  return keys;
}

std::string Platformer::action_name(Keys keys) {
  std::string letters;
  for (std::size_t bit = 0; bit < key::letters.size(); ++bit)
    if (has(keys, 1 << bit)) letters += key::letters[bit];
  return letters.empty() ? "-" : letters;
}

std::string Platformer::trace_row(const State& state) const {
  const Avatar& player = state.player;
  const auto enemies = std::count_if(state.objects.begin(), state.objects.end(),
                                     [](const Object& object) { return is_enemy(object.kind); });
  const char* status = state.player_dead() ? "dead" : state.status == Status::won ? "won" : "running";
  return fmt::format("{:.9g},{:.9g},{:.9g},{:.9g},{},{},{},{},{},{}", player.x, player.y, player.vx,
                     player.vy, static_cast<int>(player.mode), state.tally.coins, state.tally.score,
                     state.tally.kills.total, status, enemies);
}

std::string Platformer::describe_level(Seed seed) const {
  const Levels levels = supply_.levels_for(seed);
  const Level& level = *levels->front();
  int enemies = 0, coins = 0, blocks = 0;
  level.size().for_each_cell([&](Cell place) {
    enemies += is_enemy(level.spawns.at(place).value_or(Kind::goal));
    coins += level.tiles.at(place) == Tile::coin;
    blocks += is_block(level.tiles.at(place));
  });
  return fmt::format("{} x {}, difficulty {}, {} enemies, {} coins, {} blocks, {} ticks{}",
                     level.size().columns, level.size().rows, level.difficulty, enemies, coins, blocks,
                     level.ticks, level.substitutions.empty() ? "" : "; " + level.substitutions);
}

std::string Platformer::level_source(Seed seed) const {
  return write_level(*supply_.levels_for(seed)->front());
}

bool Platformer::winnable(Seed seed) const {
  const Levels levels = supply_.levels_for(seed);
  return std::all_of(levels->begin(), levels->end(), [](const auto& level) { return explore(*level).exit; });
}

}  // namespace gparcade::platformer
