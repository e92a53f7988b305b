#pragma once

#include <algorithm>
#include <concepts>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "gp/game/manual.hpp"
#include "gp/game/measures.hpp"
#include "gp/game/situation.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade {

/// Such a game's lambdas are never called, so that their errors do not bury the one that names the fault.
template <class G>
concept LacksState = !std::is_same_v<G, AnyGame> && !requires { typename G::State; };

/// A lambda that takes a `Situation<G>&`. It is inlined into the function that the compiled program calls.
/// All threads share it, so it must not change what it has captured.
template <class F, class G>
concept SituationLambda =
    std::copy_constructible<F> && (LacksState<G> || std::invocable<F&, SituationOf<G>&>);

template <class F, class G>
concept LastingLambda =
    !LacksState<G> && std::same_as<std::invoke_result_t<F&, SituationOf<G>&>, std::optional<Action>>;

/// Where the game G declares its primitives, sets, measures and agents, each once. Parsing, printing, the
/// compiler and the docs all read this. A declaration that cannot work throws std::logic_error.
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
  void action(std::string name, std::string help, F choose, Slots slots = {}) {
    Primitive primitive{std::move(name), std::move(help), LastingLambda<F, G> ? Op::lasting_act : Op::act,
                        Type::action, std::move(slots)};
    primitive.act = erased<std::conditional_t<LastingLambda<F, G>, std::optional<Action>, Action>>(choose);
    language_.add(std::move(primitive));
  }

  /// The one action of a game whose `step` takes a RealAction. Each `Slot::real` names one of its numbers,
  /// which a program works out and which is then held within that range.
  void real_action(std::string name, std::string help, Slots numbers) {
    language_.add_real_action(std::move(name), std::move(help), std::move(numbers));
  }

  /// A function with slots for actions, of which the lambda picks the one to run, counted from 0.
  template <SituationLambda<G> F>
  void control(std::string name, std::string help, F pick, Slots slots) {
    Primitive primitive{std::move(name), std::move(help), Op::choose, Type::action, std::move(slots)};
    primitive.act = erased<Action>(pick);
    language_.add(std::move(primitive));
  }

  // The next three are sensors where their slots are parameters, and else functions of numbers and booleans.

  /// Gives both `(NAME)` and `(if-NAME a b)`. The help completes "runs a if ...".
  template <SituationLambda<G> F>
  void boolean(std::string name, std::string help, F holds, Slots slots = {}) {
    Primitive primitive{std::move(name), std::move(help), Op::test, Type::boolean, std::move(slots)};
    primitive.test = erased<bool>(holds);
    add_lane_forms<bool>(primitive, holds);
    language_.add_test(std::move(primitive));
  }

  /// A number that is the same for all candidates.
  template <SituationLambda<G> F>
  void number(std::string name, std::string help, F measure, Slots slots = {}) {
    Primitive primitive{std::move(name), std::move(help), Op::measure, Type::number, std::move(slots)};
    primitive.measure = [value = erased<float>(measure)](Moment& now, const Candidates&,
                                                         float* values) mutable {
      std::fill_n(values, max_candidates, value(now));
    };
    add_lane_forms<float>(primitive, measure);
    language_.add(std::move(primitive));
  }

  /// A number of `Moment::candidate`.
  template <SituationLambda<G> F>
  void candidate_number(std::string name, std::string help, F measure, Slots slots = {}) {
    Primitive primitive{std::move(name), std::move(help), Op::measure, Type::number, std::move(slots)};
    primitive.measure = [value = erased<float>(measure)](Moment& now, const Candidates& candidates,
                                                         float* values) mutable {
      for (int i = 0; i < candidates.count; ++i) {
        now.candidate = candidates.codes[i];
        values[i] = value(now);
      }
    };
    primitive.per_candidate = true;
    language_.add(std::move(primitive));
  }

  /// Allows `(rate EXPR)`. The first lambda returns one or more Candidates; the second turns the winner,
  /// `Moment::candidate`, into an action. Outside `rate`, sensors are asked about the candidate `resting`.
  template <SituationLambda<G> List, SituationLambda<G> Commit>
  void rating(List list, Commit commit, int resting = 0) {
    if (language_.rating.candidates) throw std::logic_error("`rating` is declared twice");
    language_.rating = {erased<Candidates>(list), erased<Action>(commit), resting};
  }

  /// Declares sensors that are computed together, as `bits` bits. Programs that use no others compile to
  /// a table, which a game's batch player can run.
  template <SituationLambda<G> F>
  void readings(int bits, F read, bool (*possible)(std::uint32_t) = nullptr) {
    language_.add_readings(bits, erased<std::uint32_t>(read), possible);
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
    language_.add_set({std::move(name), std::move(help), std::move(primitives)});
  }

  /// Lets program files use other tools' names for the primitives.
  void dialect(Dialect names) { language_.dialect = std::move(names); }

  /// The range of the primitive `constant`.
  void constants(double low, double high) { language_.constants = {low, high}; }

  /// A scripted agent: an A is made for each episode, from the episode's seed if it takes one, and is called
  /// with the situation for each decision. It returns an Action or a RealAction.
  template <std::invocable<SituationOf<G>&> A>
  void agent(std::string name, std::string help) {
    manual_.agents.push_back({std::move(name), std::move(help), [&language = language_](Seed seed) -> Policy {
                                return [&language, agent = make_agent<A>(seed)](Moment& now) mutable {
                                  return played(agent(static_cast<SituationOf<G>&>(now)), language, now);
                                };
                              }});
  }

  /// A scripted agent that is written as a program.
  void agent(std::string name, std::string help, std::string program) {
    manual_.agents.push_back({std::move(name), std::move(help), nullptr, std::move(program)});
  }

  /// A number that the lambda takes from the last situation of each episode.
  template <SituationLambda<G> F>
  void measure(std::string name, std::string help, F take) {
    add_measure(manual_, {std::move(name), std::move(help), erased<float>(take)});
  }

  /// Names the next element of `Outcome::measures`.
  void measure(std::string name, std::string help) {
    add_measure(manual_, {std::move(name), std::move(help)});
  }

  /// Names the next element of `Outcome::behaviour`. It is a measure too.
  void behaviour(std::string name, std::string help, Range range) {
    if (manual_.behaviours.size() == 2)
      throw std::logic_error("a game has at most two behaviours: make " + name + " a measure");
    manual_.behaviours.push_back({std::move(name), std::move(help), range});
  }

 private:
  template <class Result, class F>
  static auto erased(F lambda) {
    return [lambda]([[maybe_unused]] Moment& now) mutable -> Result {
      if constexpr (LacksState<G>)
        return {};
      else
        return static_cast<Result>(lambda(static_cast<SituationOf<G>&>(now)));
    };
  }

  /// Only a game without a Memory has its sensors asked in lanes.
  template <class Result, class F>
  static void add_lane_forms([[maybe_unused]] Primitive& sensor, [[maybe_unused]] F lambda) {
    if constexpr (!LacksState<G> && !requires { typename G::Memory; }) {
      sensor.sense_lanes = [sense = erased<Result>(lambda)](Moment* const* lanes, LaneFlags flags,
                                                            const float* parameters, float* values) mutable {
        for_each_lane(flags, [&](int lane) {
          lanes[lane]->arguments = parameters;
          values[lane] = static_cast<float>(sense(*lanes[lane]));
        });
      };
    }
    if constexpr (HasLaneRules<G>) {
      if constexpr (std::invocable<F&, LaneSituation<G>&>) {
        sensor.sense_vectors = [lambda](Moment& all, float* values) mutable {
          run_with(widest_vectors(),
                   [&] { write_lanes<Result>(lambda(static_cast<LaneSituation<G>&>(all)), values); });
        };
      }
    }
  }

  template <class Result, class Answer>
  static void write_lanes(const Answer& answer, float* values) {
    for (int lane = 0; lane < max_lanes; ++lane) {
      if constexpr (std::is_arithmetic_v<Answer>)
        values[lane] = static_cast<float>(static_cast<Result>(answer));
      else
        values[lane] = static_cast<float>(static_cast<Result>(answer.values[lane]));
    }
  }

  template <class A>
  static A make_agent(Seed seed) {
    if constexpr (!std::is_aggregate_v<A> && std::constructible_from<A, Seed>)
      return A(seed);
    else
      return A{};
  }

  static Action played(Action action, const Language& /*language*/, Moment& /*now*/) { return action; }
  static Action played(const RealAction& reals, const Language& language, Moment& now) {
    if (language.real_action() == nullptr)
      throw std::logic_error("an agent plays real numbers, but its game does not");
    now.arguments = reals.data();
    return *language.real_action()->act(now);
  }

  Manual& manual_;
  Language& language_;
};

}  // namespace gparcade
