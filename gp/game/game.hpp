#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "gp/game/outcome.hpp"
#include "gp/game/table.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

// A game is a plain struct. An object of it holds the options and the level, never changes, and is shared by
// all threads; an episode is a State. It must have:
//
//   static constexpr auto name = "cart";
//   struct State {...};                         small and, for the most speed, copyable
//   State start(Seed) const;                    called once for all the programs that meet this episode
//   bool step(State&, Action) const;            one tick; false once the episode is over. It may take
//                                               a RealAction instead, or an AnyAction
//   Outcome outcome(const State&) const;
//   static void declare(Table<G>&);             primitives, sets, measures and agents. It need not be static
//
// It may have:
//
//   static constexpr auto summary = "...";      one line for `list`
//   explicit G(Settings& options);              reads the keys under `game:`
//   struct Memory {...};                        see Situation::memory
//   static constexpr NotesBy notes_by = ...;    lets programs share play in spite of a Memory
//   template <class Number> struct StateOf;     State is StateOf<float>, and `step` is a template too: see
//                                               gp/support/lane_numbers.hpp. Denormal results of `step` are 0
//   bool asks(const State&) const;              false where the tick needs no decision, and plays action 0
//   bool has_chance() const;                    false if every seed gives the same episode
//   bool can_be_won() const;
//   double perfect_score() const;               for `stop.target: perfect` and `output.champions`
//   bool hopeless(Situation<G>&) const;         asked after each tick in training; true ends the episode
//   double fitness(Situation<G>&) const;        replaces Outcome::fitness, where that needs the Memory
//   bool dear_ticks() const;                    true if a tick takes many microseconds: runs then start
//   smaller bool thread_safe() const;                   false if only one thread at a time may play such
//   games void step_many(std::span<State* const>, std::span<const AnyAction>, std::span<bool> goes_on) const;
//                                               one tick of many episodes, beside `step` or in its place
//   void play_batch(Batch&) const;              see gp/play/batch.hpp
//
//   static std::optional<Action> parse_action(std::string_view);    of trimmed, upper-case text
//   static std::string action_name(Action);
//   static constexpr auto trace_columns = "x,y,score,status";       those after `tick,action`
//   std::string trace_row(const State&) const;
//
//   std::string describe_level(Seed) const;     one line for `check`
//   bool winnable(Seed) const;                  for `check --solve`
//   std::string dead_end(Seed) const;           where a level that cannot be won stops every player
//   std::string level_source(Seed) const;       the episode's level in its file format
//   std::string preview(const Preview&) const;  in place of a picture of the first tick
//
//   void draw(const State&, Picture&) const;         for viewers: see gp/game/picture.hpp
//   void declare_controls(Controls&) const;          the pace, and a person's keys: see gp/game/controls.hpp
//   Action steer(const State&, const Pad&) const;    what those keys do
//   bool tweak(State&, char key) const;              a debugging key; true if it has changed the state

struct Controls;
struct Pad;
struct Picture;

struct Preview {
  Seed seed = 0;
  bool svg = false;
  std::string part;  ///< The stage to draw; empty for all.
};

template <class G>
concept HasName = requires { std::string_view(G::name); };
template <class G>
concept HasState = std::move_constructible<typename G::State>;
template <class G>
concept HasStart = requires(const G game, Seed seed) {
  { game.start(seed) } -> std::same_as<typename G::State>;
};
namespace detail {

/// Becomes an Action, but not an AnyAction.
struct OnlyAction {
  operator Action() const;
};

template <class Base>
Base game_of_table(void (*declare)(Table<Base>&));

template <class G>
struct Declared {
  using Type = G;
};
template <class G>
  requires requires { game_of_table(&G::declare); }
struct Declared<G> {
  using Type = decltype(game_of_table(&G::declare));
};

}  // namespace detail

/// The game whose Table and Situation G uses: G itself, or the one that it derives from and whose `declare`
/// it keeps.
template <class G>
using DeclaredAs = typename detail::Declared<G>::Type;

template <class G, class Played>
concept StepsWith = requires(const G game, typename G::State state, Played action) {
  { game.step(state, action) } -> std::same_as<bool>;
};
template <class G>
concept StepsMany =
    requires(const G game, std::span<typename G::State* const> states, std::span<const AnyAction> actions,
             std::span<bool> goes_on) { game.step_many(states, actions, goes_on); };
template <class G>
concept HasStep = StepsWith<G, Action> || StepsWith<G, RealAction> || StepsWith<G, float> || StepsMany<G>;
template <class G>
concept HasOutcome = requires(const G game, const typename G::State state) {
  { game.outcome(state) } -> std::same_as<Outcome>;
};
template <class G>
concept HasDeclare = requires(const G game, Table<DeclaredAs<G>>& table) { game.declare(table); };

template <class G>
concept Game = HasState<G> && HasStart<G> && HasStep<G> && HasOutcome<G> && HasDeclare<G>;

}  // namespace gparcade
