#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <type_traits>
#include <vector>

#include "gp/game/manual.hpp"

namespace gparcade {

/// Such a game's lambdas are never called, so that their errors do not bury the one that names the fault.
template <class G>
concept LacksState = !requires { typename G::State; };

/// A lambda without captures that takes a `Situation<G>&`. Being stateless, it is inlined into the function
/// that the compiled program calls.
template <class F, class G>
concept SituationLambda = std::is_empty_v<F> && std::default_initializable<F> &&
                          (LacksState<G> || std::invocable<F, Situation<G>&>);

template <class F, class G>
concept LastingLambda =
    !LacksState<G> && std::same_as<std::invoke_result_t<F, Situation<G>&>, std::optional<Action>>;

/// Where the game G declares its primitives, sets and agents, each once. Parsing, printing, the compiler and
/// the docs all read this.
template <class G>
class Table {
 public:
  using Slots = std::vector<Slot>;

  explicit Table(Manual& manual) : manual_(manual), language_(manual.language) {}

  /// A fixed action of one tick.
  void action(std::string name, std::string help, Action move) {
    language_.add({.name = std::move(name), .help = std::move(help), .op = Op::move, .move = move});
  }

  /// A computed action, whose slots may be of any type but action. If the lambda returns an Action, it lasts
  /// one tick. If it returns an optional, it is asked on each tick until it returns nothing, which takes no
  /// tick. A pass through the whole program that takes no tick plays action 0.
  template <SituationLambda<G> F>
  void action(std::string name, std::string help, F /*choose*/, Slots slots = {}) {
    Primitive primitive{std::move(name), std::move(help), Op::act, Type::action, std::move(slots)};
    if (LastingLambda<F, G>) primitive.op = Op::lasting_act;
    primitive.act = call<F, std::optional<Action>>;
    language_.add(std::move(primitive));
  }

  /// Gives both `(NAME)` and `(if-NAME a b)`. The help completes "runs a if ...". Slots are parameters.
  template <SituationLambda<G> F>
  void boolean(std::string name, std::string help, F /*holds*/, Slots slots = {}) {
    language_.add_test({std::move(name), std::move(help), Op::test, Type::boolean, std::move(slots), 0,
                        nullptr, call<F, bool>});
  }

  /// A numeric sensor that is the same for all candidates. Slots are parameters.
  template <SituationLambda<G> F>
  void number(std::string name, std::string help, F /*measure*/, Slots slots = {}) {
    add_measure(std::move(name), std::move(help), std::move(slots), false,
                [](Moment& now, const Candidates&, float* values) {
                  std::fill_n(values, max_candidates, call<F, float>(now));
                });
  }

  /// A numeric sensor of `Moment::candidate`.
  template <SituationLambda<G> F>
  void candidate_number(std::string name, std::string help, F /*measure*/, Slots slots = {}) {
    add_measure(std::move(name), std::move(help), std::move(slots), true,
                [](Moment& now, const Candidates& candidates, float* values) {
                  for (int i = 0; i < candidates.count; ++i) {
                    now.candidate = candidates.codes[i];
                    values[i] = call<F, float>(now);
                  }
                });
  }

  /// Allows `(rate EXPR)`. The first lambda returns one or more Candidates; the second turns the winner,
  /// `Moment::candidate`, into an action. Outside `rate`, sensors are asked about the candidate `resting`.
  template <SituationLambda<G> List, SituationLambda<G> Commit>
  void rating(List /*list*/, Commit /*commit*/, int resting = 0) {
    language_.rating = {call<List, Candidates>, call<Commit, Action>, resting};
  }

  /// Declares sensors that are computed together, as `bits` bits. Programs that use no others compile to
  /// a table, which a game's batch player can run.
  template <SituationLambda<G> F>
  void readings(int bits, F /*read*/, bool (*possible)(std::uint32_t) = nullptr) {
    language_.readings = {bits, call<F, std::uint32_t>};
    for (std::uint32_t pattern = 0; pattern < 1U << bits; ++pattern)
      language_.readings.possible[pattern] = possible == nullptr || possible(pattern);
  }
  void boolean(std::string name, std::string help, Reading reading) {
    language_.add_test({.name = std::move(name),
                        .help = std::move(help),
                        .op = Op::test,
                        .type = Type::boolean,
                        .reading = reading});
  }

  /// A named primitive set; the first is the default. It may name built-in primitives too.
  void set(std::string name, std::string help, std::vector<std::string> primitives) {
    language_.sets.push_back({std::move(name), std::move(help), std::move(primitives)});
  }
  /// The range of the primitive `constant`.
  void constants(double low, double high) { language_.constants = {low, high}; }
  /// Lets program files use other tools' names for the primitives.
  void dialect(Dialect names) { language_.dialect = std::move(names); }

  /// A scripted agent: an A is made for each episode, from the episode's seed if it takes one, and is called
  /// with the situation for each decision.
  template <std::invocable<Situation<G>&> A>
  void agent(std::string name, std::string help) {
    manual_.agents.push_back({std::move(name), std::move(help), [](Seed seed) -> Policy {
                                return [agent = make_agent<A>(seed)](Moment& now) mutable -> Action {
                                  return agent(static_cast<Situation<G>&>(now));
                                };
                              }});
  }
  /// A scripted agent that is written as a program.
  void agent(std::string name, std::string help, std::string program) {
    manual_.agents.push_back({std::move(name), std::move(help), nullptr, std::move(program)});
  }

  /// Names the next element of `Outcome::behaviour`.
  void behaviour(std::string name, std::string help, Range range) {
    manual_.behaviours.push_back({std::move(name), std::move(help), range});
  }

 private:
  template <class F, class Result>
  static Result call(Moment& now) {
    if constexpr (LacksState<G>)
      return {};
    else
      return static_cast<Result>(F{}(static_cast<Situation<G>&>(now)));
  }

  template <class A>
  static A make_agent(Seed seed) {
    if constexpr (!std::is_aggregate_v<A> && std::constructible_from<A, Seed>)
      return A(seed);
    else
      return A{};
  }

  void add_measure(std::string name, std::string help, Slots slots, bool per_candidate,
                   void (*measure)(Moment&, const Candidates&, float*)) {
    language_.add({.name = std::move(name),
                   .help = std::move(help),
                   .op = Op::measure,
                   .type = Type::number,
                   .slots = std::move(slots),
                   .measure = measure,
                   .per_candidate = per_candidate});
  }

  Manual& manual_;
  Language& language_;
};

}  // namespace gparcade
