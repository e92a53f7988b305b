// Lanes and shared play give what one episode at a time does.

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/play/way_chooser.hpp"
#include "gp/support/parallel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"
#include "tests/support/tree_walk.hpp"

namespace gparcade::test {
namespace {

/// The oracle, with episodes of all lengths, ticks that need no decision, and a score that tells every
/// action.
struct Fickle : Oracle {
  bool step(State& state, Action action) const { return Oracle::step(state, action) && state.seed % 40 != 0; }
  bool asks(const State& state) const { return state.seed % 7 != 0; }
  bool hopeless(Now& now) const { return now.state.seed % 50 == 1; }
  Outcome outcome(const State& state) const { return {static_cast<double>(state.seed >> 12)}; }
};

/// Its sensor counts how often it has been asked, so it must never be asked for nothing.
struct Gossip {
  static constexpr auto name = "gossip";
  using State = Counting::State;
  struct Memory {
    int asked = 0;
  };
  State start(Seed seed) const { return Counting().start(seed); }
  bool step(State& state, Action action) const { return Counting().step(state, action); }
  Outcome outcome(const State& state) const { return Counting().outcome(state); }
  static void declare(Table<Gossip>& table) {
    table.action("zero", "", 0);
    table.action("one", "", 1);
    table.boolean("third", "", [](auto& now) { return ++now.memory.asked % 3 == 0; });
    table.boolean("even", "", [](auto& now) { return ++now.memory.asked % 2 == 0; });
  }
};

/// Rules over lanes, whose numbers soon become denormal.
struct Spring {
  static constexpr auto name = "spring";
  template <class Number>
  struct StateOf {
    Number place, fading, ticks;
  };
  using State = StateOf<float>;

  State start(Seed seed) const { return {static_cast<float>(Random(seed).bell()), 1e-30F, 0}; }
  template <class Number>
  auto step(StateOf<Number>& state, const RealActionOf<Number>& push) const {
    state.place =
        math::clamp(math::sin(3 * state.place) + push[0] - math::sqrt(math::abs(push[1])), -4, 4.0F);
    state.fading *= math::select(state.place > 0 && !(state.ticks == 3), 0.01F, 0.5F);
    state.place += math::select(state.fading > 0, math::floor(state.place / 2), -state.place / 8);
    return (state.ticks += 1) < 30 && state.place != 0;
  }
  Outcome outcome(const State& state) const { return {state.place, state.fading}; }
  static void declare(Table<Spring>& table) {
    table.real_action("push", "", {Slot::real("x", -1, 1), Slot::real("y", 0.5, 2)});
    table.number("place", "", [](auto& now) { return now.state.place * now.number(0); },
                 {Slot::integer("k", 1, 3)});
    table.number("tick", "", [](Situation<Spring>& now) { return now.tick; });
    table.set("all", "", {"push", "constant"});
    table.boolean("early", "", [](auto& now) { return now.state.ticks < 9; });
  }
};

std::vector<Outcome> played(WayToPlay way, const Arena& arena, const std::vector<Strategy>& strategies,
                            int episodes) {
  std::vector<const Strategy*> entrants;
  entrants.reserve(strategies.size());
  for (const Strategy& strategy : strategies) entrants.push_back(&strategy);
  std::vector<Outcome> outcomes;
  forced_way_to_play() = way;
  with_threads(3, [&] {
    outcomes = arena.play(entrants, {evaluation_seeds(7, episodes), Episodes::Starts::keep}, Mode::training);
  });
  forced_way_to_play().reset();
  return outcomes;
}

/// Gives the ticks that sharing spared.
std::int64_t check_ways(const Arena& arena, const std::vector<Program>& programs, int episodes) {
  std::vector<Strategy> strategies;
  strategies.reserve(programs.size());
  for (const Program& program : programs) strategies.push_back({compile_code(program, arena.language())});
  const std::vector<Outcome> truth = played(WayToPlay::one_by_one, arena, strategies, episodes);
  std::int64_t spared = 0;
  for (const WayToPlay way : {WayToPlay::in_lanes, WayToPlay::shared}) {
    const std::vector<Outcome> found = played(way, arena, strategies, episodes);
    for (std::size_t i = 0; i < truth.size(); ++i) {
      spared += found[i].shared;
      if (fields_of(found[i]) != fields_of(truth[i]) || found[i].measures != truth[i].measures)
        FAIL(arena.name << ", way " << static_cast<int>(way) << ": "
                        << one_line(programs[i / episodes], arena.language()));
    }
  }
  return spared;
}

std::vector<Program> scribbled(const Arena& arena, int count) {
  Scribbler scribbler(arena.language(), 11);
  std::vector<Program> programs(count);
  for (int i = 0; i < count; ++i) programs[i] = scribbler.program(2 + i % 5);
  return programs;
}

std::vector<Program> first_programs(const Lab& lab) {
  std::vector<Program> programs;
  const Population population = first_generation(lab.plan.breeding, {});
  programs.reserve(population.members.size());
  for (const Individual& member : population.members) programs.push_back(copy_of(member.program));
  return programs;
}

}  // namespace

TEST_CASE("all ways to play agree on random programs of every kind of primitive") {
  const int episodes = GENERATE(1, 4, 7);
  const auto fickle = open_game(entry_of<Fickle>()), spring = open_game(entry_of<Spring>()),
             gossip = open_game(entry_of<Gossip>());
  CHECK(check_ways(*fickle, scribbled(*fickle, 300), episodes) > 0);
  CHECK(check_ways(*spring, scribbled(*spring, 200), episodes) > 0);
  CHECK(check_ways(*gossip, scribbled(*gossip, 100), episodes) == 0);
}

TEST_CASE("they agree on programs that a circuit holds whole, and on one program in many episodes") {
  const std::string numbers = " add subtract multiply divide min max if-less-or-equal sin log sqrt constant ";
  const auto [game, primitives] =
      GENERATE(std::pair(entry_of<Fickle>(), "rate worth 2nd"),
               std::pair(entry_of<Fickle>(), "if less and not if-wet if-sees do left goto mix worth 2nd"),
               std::pair(entry_of<Spring>(), "push place tick"),
               std::pair(entry_of<Fickle>(), "if and not wet if-north if-sees a-b do do3 left goto"));
  const Lab lab(open_game(game), {{"primitives", primitives + numbers}, {"population.size", "300"}});
  const std::vector<Program> programs = first_programs(lab);
  check_ways(*lab.arena, programs, 5);
  check_ways(*lab.arena, {std::ranges::max(programs, {}, &Program::size)}, 1500);
}

TEST_CASE("sharing a Memory changes no outcome of a shipped game") {
  for (const GameEntry& entry : built_in_games()) {
    const auto arena = open_game(entry);
    std::vector<Program> programs = scribbled(*arena, 15);
    for (const NamedSet& set : arena->language().sets)
      for (Program& program : first_programs(
               {open_game(entry),
                {{"primitives", set.name}, {"population.size", "12"}, {"population.max_nodes", "30"}}}))
        programs.push_back(std::move(program));
    CHECK(check_ways(*arena, programs, 1) > 0);
  }
}

TEST_CASE("a shared tick is stepped once") {
  const auto arena = open_game(entry_of<Counting>());
  // The first two never part. The third goes with them for one tick.
  const std::vector<Program> programs{parsed("zero", *arena), parsed("(do zero zero)", *arena),
                                      parsed("(do zero one)", *arena)};
  CHECK(check_ways(*arena, programs, 1) == Counting::length + 1);
}

TEST_CASE("the faster way is chosen, and the slower is tried again now and then") {
  WayChooser chooser;
  int in_lanes = 0;
  for (int batch = 0; batch < 200; ++batch) {
    const bool lanes = chooser.choose({500, 4}).in_lanes;
    chooser.note({500, 4}, lanes, lanes ? 2 : 1);
    in_lanes += lanes ? 1 : 0;
  }
  CHECK((in_lanes > 2 && in_lanes < 10));
}

}  // namespace gparcade::test
