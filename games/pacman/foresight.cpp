#include "games/pacman/foresight.hpp"

#include "games/pacman/rules.hpp"
#include "games/pacman/senses.hpp"

namespace gparcade::pacman {

int Foresight::peril(const State& state, Direction way) {
  // A maze without walls has far too many routes to try them all.
  constexpr int most_ticks = 10 * horizon;
  if (state.fright_ticks == 0 && Senses(state).threat_distance(state.pac_man.tile) > 2 * horizon) return 0;
  copies_.resize(horizon + 1);
  ticks_to_spend_ = most_ticks;
  return horizon - survival(state, way, horizon);
}

int Foresight::survival(const State& from, Direction way, int left) {
  State& state = copies_[left] = from;
  // The real stream would tell how the ghosts are going to wander.
  if (left == horizon) state.random = Random(from.ticks, Purpose::agent);
  for (int lived = 1;; ++lived) {
    const int lives = state.lives;
    const Tile before = state.pac_man.tile;
    play_tick(state, go(way));
    --ticks_to_spend_;
    if (state.lives < lives) return lived - 1;
    if (lived == left || state.status == Status::won || state.level != from.level) return left;
    if (state.pac_man.tile == before) continue;

    Ways ways = (*state.maze)[state.pac_man.tile].open.without(opposite(way));
    if (!ways.several()) {
      way = ways.empty() ? opposite(way) : ways.first();
      continue;
    }
    int best = lived;
    for (; !ways.empty() && best < left && ticks_to_spend_ > 0; ways = ways.without(ways.first()))
      best = std::max(best, lived + survival(state, ways.first(), left - lived));
    return best;
  }
}

}  // namespace gparcade::pacman
