#include "games/gems/progress.hpp"

#include <cstdlib>

#include "games/gems/goals.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade::gems {
namespace {

constexpr double gem_weight = 200;
constexpr double exit_weight = 50;
constexpr double homecoming_weight = 5;

/// What a gem or the exit is worth, by the number of obstacles between it and the agent. A gem in hand is
/// worth little more than one with a path to it, or plans would grab the easy gems and bury the last.
constexpr std::array worth_behind = {0.9, 0.55, 0.45, 0.37, 0.31, 0.26, 0.22, 0.18};
constexpr double worth_walled_in = 0.15;
constexpr double rounding = 1e-9;

double share_of_required(const State& state, double gems) {
  return state.has_enough_gems() ? 1 : gems / state.gems_required;
}

/// From 1 beside an exit to 0 in the far corner.
double nearness_to_exit(const State& state) {
  const Board& board = state.board;
  const std::optional<int> exit = closest(board, Layer::open_exit, state.agent);
  if (!exit) return 0;
  const grid::Point gap = board.point_of(*exit) - board.point_of(state.agent);
  return 1 - static_cast<double>(std::abs(gap.x) + std::abs(gap.y)) /
                 (board.extent().width + board.extent().height);
}

double value_of(const State& state, double gem_worth, double exit_worth) {
  const double value = gem_weight * share_of_required(state, gem_worth) + exit_weight * exit_worth;
  return state.has_enough_gems() ? value + homecoming_weight * nearness_to_exit(state) : value;
}

/// What the position is worth, or anything up to `best` if it is not worth more.
double appraise(const State& state, Terrain& terrain, double best) {
  const Board& board = state.board;
  const Bits gems = board.layer(Layer::gem), walls = board.layer(Layer::wall),
             magic = board.layer(Layer::magic_wall);
  const Bits exits = board.layer(state.has_enough_gems() ? Layer::open_exit : Layer::closed_exit);
  const int wanted = std::clamp(state.gems_required - state.gems, 0, count(gems));
  if (value_of(state, state.gems + wanted * worth_behind[0], worth_behind[0]) <= best) return best;

  thread_local Bitboard area, wider;
  const Bits reach = terrain.reach(state);
  area.assign(reach.begin(), reach.end());
  wider.assign(area.size(), 0);
  double gem_worth = state.gems, exit_worth = 0;
  int found = 0;
  for (std::size_t obstacles = 0;;) {
    const int within = std::min(wanted, count_common(area, gems));
    gem_worth += (within - found) * worth_behind[obstacles];
    found = within;
    board.compute(wider, [&, own = Bits(area)](int word) {
      return own[word] | (board.beside(own, word) & ~(walls[word] | magic[word]));
    });
    if (exit_worth == 0 && overlap(wider, exits)) exit_worth = worth_behind[obstacles];
    if ((found == wanted && exit_worth > 0) || ++obstacles == worth_behind.size() || wider == area) break;
    const double next_worth = worth_behind[obstacles];
    if (value_of(state, gem_worth + (wanted - found) * next_worth, std::max(exit_worth, next_worth)) <
        best - rounding)
      return best;
    terrain.flood(area, wider);
  }
  return value_of(state, gem_worth + (wanted - found) * worth_walled_in, exit_worth);
}

}  // namespace

void Progress::note(const State& state, Terrain& terrain) {
  ++wasted_;
  if (noted_ == state.ticks) return;
  noted_ = state.ticks;
  const double value = run_with(widest_vectors(), [&] { return appraise(state, terrain, best_); });
  if (value <= best_) return;
  best_ = value;
  wasted_ = 0;
}

bool Progress::has_stalled(const State& state) {
  if (state.gems > gems_ && gems_ < state.gems_required) wasted_ = 0;
  gems_ = state.gems;
  const auto [width, height] = state.board.extent();
  // A blob takes its time to reach a butterfly or to fill its pen.
  const int patience = (state.blob_fate == Cell::blob ? 500 : 70) + width + height;
  return ++wasted_ > patience;
}

double Progress::fitness(const State& state, Terrain& terrain) {
  // The score only ranks one win above another.
  if (state.status == Status::won) return winning_fitness + state.score / 1000.0;
  if (state.status != Status::dead) note(state, terrain);
  return std::max(best_, gem_weight * share_of_required(state, state.gems));
}

}  // namespace gparcade::gems
