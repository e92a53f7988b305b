#pragma once

#include <limits>

#include "games/registry.hpp"
#include "gp/compile/controller.hpp"
#include "gp/program/reader.hpp"

namespace gparcade::test {

/// A game of pure chance with every kind of primitive, extreme numbers and awkward names. Any action changes
/// all that follows, so two players that differ once differ for good.
struct Oracle {
  static constexpr auto name = "oracle";
  struct State {
    Seed seed = 0;
    int ticks = 0;
  };
  using Now = Situation<Oracle>;

  static int draw(const Now& now, int question, int count) {
    return Random(now.state.seed, Purpose::game, question).below(count);
  }
  static float extreme(const Now& now, int question) {
    using Limits = std::numeric_limits<float>;
    return std::array{0.0F, 1.0F, -2.5F, 0.1F, 3e29F, 1e-40F, -Limits::infinity(), Limits::quiet_NaN()}[draw(
        now, question, 8)];
  }

  State start(Seed seed) const { return {seed}; }
  bool step(State& state, Action action) const {
    state.seed = Random(state.seed + action).seed();
    return ++state.ticks < 60;
  }
  Outcome outcome(const State& state) const { return {static_cast<double>(state.ticks)}; }

  static void declare(Table<Oracle>& table) {
    table.action("left", "", 1);
    table.action("goto", "", 2);
    table.action("<script>\"&\\", "", 3);
    table.action(
        "mix", "ends in a backslash \\",
        [](Now& now) { return now.holds(0) + 2 * (std::bit_cast<std::uint32_t>(now.number(1) + 0.0F) % 97); },
        {Slot::boolean("p"), Slot::number("x")});
    table.action("wait", "two\nlines",
                 [](Now& now) -> std::optional<Action> {
                   if (now.elapsed >= now.integer(0) || draw(now, 1, 4) == 0) return std::nullopt;
                   return 4 + now.holds(1) + 2 * (now.number(2) > 0);
                 },
                 {Slot::integer("n", 0, 3), Slot::boolean("p"), Slot::number("x")});
    table.readings(3, [](Now& now) { return draw(now, 2, 8); });
    table.boolean("north", "", Reading{3, 0});
    table.boolean("south", "", Reading{3, 1});
    table.boolean("wet", "", Reading{4, 4});
    table.boolean("a-b", "", [](Now& now) { return draw(now, 3, 2) == 0; });
    table.boolean("a_b", "", [](Now& now) { return draw(now, 4, 2) == 0; });
    table.boolean("sees", "", [](Now& now) { return draw(now, 5, 3) == now.integer(0); },
                  {Slot::word("kind", {"gem", "*/", "\"wall\""})});
    table.number("2nd", "", [](Now& now) { return extreme(now, 6) * now.number(0); },
                 {Slot::real("k", -1, 1)});
    table.candidate_number("worth", "", [](Now& now) { return extreme(now, 10 + now.candidate); });
    // Functions of each kind.
    table.number("pick", "", [](Now& now) { return now.holds(0) ? now.number(1) * 1e20F : now.number(2); },
                 {Slot::boolean("p"), Slot::number("x"), Slot::real("k", -1, 1)});
    table.candidate_number("scaled", "", [](Now& now) { return now.number(0) * now.candidate; },
                           {Slot::number("x")});
    table.boolean("odd-one", "", [](Now& now) { return now.holds(0) != (now.number(1) > draw(now, 8, 2)); },
                  {Slot::boolean("p"), Slot::number("x")});
    table.control("either", "", [](Now& now) { return now.number(1) > 0 ? 7 : draw(now, 9, 3) - 1; },
                  {Slot::action("a"), Slot::number("x"), Slot::action("b"), Slot::action("c")});
    table.set("plain", "", {"left", "do"});
    table.rating(
        [](Now& now) {
          return Candidates{{4, 3, 2, 1, 0, 5}, 1 + draw(now, 7, 6)};
        },
        [](Now& now) { return 10 + now.candidate; }, 2);
  }
};

inline std::unique_ptr<Arena> open_game(const GameEntry& entry = entry_of<Oracle>()) {
  Settings options;
  return entry.open(options);
}

/// The oracle, and each game that was built.
inline std::vector<std::unique_ptr<Arena>> every_arena() {
  std::vector<std::unique_ptr<Arena>> arenas;
  arenas.push_back(open_game());
  for (const GameEntry& entry : built_in_games()) arenas.push_back(open_game(entry));
  return arenas;
}

inline Program parsed(const std::string& text, const Arena& arena) {
  return read_program({"test.gp", text}, arena.language());
}

/// Random programs over the whole of a language. Few constants, so that equal parts are common.
class Scribbler {
 public:
  Scribbler(const Language& language, Seed seed) : language_(language), random_(seed) {}

  Program program(int depth) {
    Program written;
    grow(Type::action, depth, written);
    return written;
  }

 private:
  void grow(Type type, int depth, Program& out) {
    const PrimitiveId id = choose(type, depth <= 1 || random_.chance(0.15));
    if (id == id_of(Op::constant))
      return out.push_back(Node::literal(Op::constant, random_.pick(std::array{0.0F, 1.0F, -0.3F, 1e30F})));
    const std::size_t at = open(out, id);
    for (const Slot& slot : language_[id].slots) {
      if (slot.type != Type::parameter)
        grow(slot.type, depth - 1, out);
      else
        out.push_back(Node::literal(Op::parameter, std::min(slot.high, slot.low + random_.below(3))));
    }
    close(out, at);
  }

  /// An ending has no argument of its own type, so growth stops soon after it.
  PrimitiveId choose(Type type, bool ending) {
    std::array<std::vector<PrimitiveId>, 2> by_ending;
    for (const std::string& name : names_) {
      const PrimitiveId id = *language_.find(name);
      if (language_[id].type == type)
        by_ending[std::ranges::count(language_[id].slots, type, &Slot::type) == 0].push_back(id);
    }
    return random_.pick(by_ending[ending]);
  }

  const Language& language_;
  std::vector<std::string> names_ = language_.names();
  Random random_;
};

/// The first actions of an episode.
template <class Decide>
std::vector<Action> moves_of(Decide decide, const Arena& arena, Seed seed) {
  std::vector<Action> moves;
  const auto noted = [&](Moment& now) { return moves.emplace_back(decide(now)); };
  const std::unique_ptr<Session> session = arena.begin(seed);
  for (bool goes_on = true; goes_on && moves.size() < 150;) goes_on = session->step_with(noted);
  return moves;
}

inline std::vector<Action> engine_moves(Tree program, const Arena& arena, Seed seed) {
  return moves_of(Controller(*compile_code(program, arena.language())), arena, seed);
}

}  // namespace gparcade::test
