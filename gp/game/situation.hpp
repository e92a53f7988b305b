#pragma once

#include <type_traits>

#include "gp/program/moment.hpp"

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

/// Stands for all games at once, in `Catalog::extend`. Its lambdas get only what a Moment has.
struct AnyGame {};

template <class G>
using SituationOf = std::conditional_t<std::is_same_v<G, AnyGame>, Moment, Situation<G>>;

}  // namespace gparcade
