#pragma once

#include "gp/game/game.hpp"
#include "gp/play/batch.hpp"

namespace gparcade {

// A game may derive from one that has a batch player. That player knows nothing of what the derived game
// changes.

namespace detail {

template <class Class, class Member>
Class class_of(Member Class::*member);

template <class G>
using BatchClass = decltype(class_of(&G::play_batch));

/// Whether the member is the one that the batch player was written beside.
template <class G, auto member>
concept KnownToBatch = std::is_base_of_v<decltype(class_of(member)), BatchClass<G>>;

}  // namespace detail

/// G has a batch player that plays by G's own rules.
template <class G>
concept HasBatchPlayer = requires(const G game, Batch& batch) { game.play_batch(batch); } &&
                         (std::same_as<detail::BatchClass<G>, G> ||
                          (detail::KnownToBatch<G, &G::start> && detail::KnownToBatch<G, &G::step> &&
                           (!requires { &G::asks; } || detail::KnownToBatch<G, &G::asks>)&&(
                               !requires { &G::hopeless; } || detail::KnownToBatch<G, &G::hopeless>)));

/// That player also gives G's own outcome.
template <class G>
concept BatchKnowsOutcome = HasBatchPlayer<G> && detail::KnownToBatch<G, &G::outcome> &&
                            (!requires { &G::fitness; } || detail::KnownToBatch<G, &G::fitness>);

/// That player obeys `Batch::appraise`.
template <class G>
concept BatchShowsStates = HasBatchPlayer<G> && G::batch_shows_states;

}  // namespace gparcade
