#pragma once

#include <type_traits>

#include "gp/program/moment.hpp"
#include "gp/support/lane_numbers.hpp"

namespace gparcade {

template <class G>
struct MemoryOf {
  struct Type {};
};
template <class G>
  requires requires { typename G::Memory; }
struct MemoryOf<G> {
  using Type = typename G::Memory;
};

/// What every sensor, action and agent of the game G is given.
template <class G>
struct Situation : Moment {
  Situation(const G& rules, const typename G::State& now) : game(rules), state(now) {}
  /// A copy that is of another state.
  Situation(const Situation& other, const typename G::State& now)
      : Moment(other), game(other.game), state(now), memory(other.memory) {}

  const G& game;
  const typename G::State& state;
  /// The controller's own notes and caches, new for each episode. The rules never see them.
  typename MemoryOf<G>::Type memory{};
};

/// What writes to a game's Memory in a way that can change later answers or actions. Programs share a Memory
/// only as far as this allows.
enum class NotesBy : std::uint8_t {
  anything,
  actions,             ///< Its sensors only keep caches.
  actions_and_numbers  ///< The same, but for its numeric sensors and its candidates.
};

/// G's rules are written over their type of number, so that they can step many episodes as vector code.
template <class G>
concept HasLaneRules = requires { typename G::template StateOf<LaneNumbers>; };

/// What the sensors of such a game are given for all its lanes at once.
template <class G>
struct LaneSituation : Moment {
  explicit LaneSituation(const G& rules) : game(rules) {}

  struct {
  } tick;  ///< Lanes have no tick in common: keep one in the state.
  const G& game;
  typename G::template StateOf<LaneNumbers> state{};
};

/// Stands for all games at once, in `Catalog::extend`. Its lambdas get only what a Moment has.
struct AnyGame {};

template <class G>
using SituationOf = std::conditional_t<std::is_same_v<G, AnyGame>, Moment, Situation<G>>;

}  // namespace gparcade
