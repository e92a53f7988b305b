#include "tests/support/tree_walk.hpp"

#include <fmt/format.h>

#include "gp/program/reader.hpp"
#include "gp/support/parallel.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade::test {
namespace {

struct Writer {
  std::string condition(int depth) {
    const int kind = depth == 0 ? 9 : random.below(10);
    if (kind == 0) return random.chance(0.5) ? "true" : "false";
    if (kind > 5) return random.pick(sensors);
    const std::string first = condition(depth - 1);
    if (kind == 1) return "(not " + first + ")";
    return fmt::format("({} {} {})", kind < 4 ? "and" : "or", first, condition(depth - 1));
  }

  std::string action(int depth) {
    const int kind = depth == 0 ? 0 : random.below(16);
    if (kind < 2) return random.pick(std::array{"move-forward", "move-forward", "turn-left", "turn-right"});
    std::string text = kind < 5 ? "(do" : "(if-" + random.pick(sensors);
    if (kind == 5) text = "(do3";
    if (kind == 6) text = fmt::format("(repeat {}", random.between(2, 4));
    if (kind > 13) text = "(if " + condition(3);
    const int arms = 2 + static_cast<int>(kind == 5) - static_cast<int>(kind == 6);
    for (int arm = 0; arm < arms; ++arm) text += " " + action(depth - 1);
    return text + ")";
  }

  const std::vector<std::string>& sensors;
  Random random;
};

struct Walker {
  bool holds(const Node& node) const {
    const std::string& name = language[node.primitive].name;
    if (name == "true" || name == "false") return name == "true";
    if (name == "not") return !holds(node.child(0));
    if (name == "and") return holds(node.child(0)) && holds(node.child(1));
    if (name == "or") return holds(node.child(0)) || holds(node.child(1));
    return sensor(name);
  }

  bool run(const Node& node) const {
    const std::string& name = language[node.primitive].name;
    if (name == "do") return run(node.child(0)) && run(node.child(1));
    if (name == "do3") return run(node.child(0)) && run(node.child(1)) && run(node.child(2));
    if (name == "if") return run(node.child(holds(node.child(0)) ? 1 : 2));
    if (name.starts_with("if-")) return run(node.child(sensor(name.substr(3)) ? 0 : 1));
    if (name != "repeat") return move(name);
    for (int round = 0; round < static_cast<int>(node.child(0).value()); ++round)
      if (!run(node.child(1))) return false;
    return true;
  }

  const Language& language;
  const std::function<bool(const std::string&)>& sensor;
  const std::function<bool(const std::string&)>& move;
};

void expect_same(const Outcome& found, const Outcome& expected, std::string_view way) {
  if (fields_of(found) != fields_of(expected) || found.skipped != expected.skipped)
    throw std::runtime_error(fmt::format("{}: {}, not {}", way, fields_of(found), fields_of(expected)));
}

}  // namespace

Program parse(const Arena& arena, const std::string& text) {
  return read_program({"test.gp", text}, arena.language());
}

std::vector<Program> random_programs(const Arena& arena, const std::vector<std::string>& sensors, int count,
                                     Seed seed) {
  Writer writer{sensors, Random(seed)};
  std::vector<Program> programs(count);
  for (int i = 0; i < count; ++i) programs[i] = parse(arena, writer.action(1 + i % 6));
  return programs;
}

void walk(const Program& program, const Language& language,
          const std::function<bool(const std::string&)>& holds,
          const std::function<bool(const std::string&)>& move) {
  const Walker walker{language, holds, move};
  while (walker.run(program.front())) continue;
}

std::string fields_of(const Outcome& outcome) {
  return fmt::format("score {} fitness {} won {} {} behaviour {} {} ticks {}", outcome.score, outcome.fitness,
                     bool{outcome.won}, outcome.ending, outcome.behaviour[0], outcome.behaviour[1],
                     outcome.ticks);
}

std::vector<Outcome> play_every_way(const Arena& arena, const std::vector<Program>& programs,
                                    const std::vector<Seed>& seeds) {
  std::vector<Strategy> strategies;
  std::vector<const Strategy*> entrants;
  strategies.reserve(programs.size());
  for (const Program& program : programs) {
    entrants.push_back(&strategies.emplace_back(arena.compile(program)));
    if (strategies.back().automaton() == nullptr) throw std::runtime_error("a program is not an automaton");
  }
  const auto play = [&](int threads) {
    std::vector<Outcome> played;
    with_threads(threads, [&] {
      played = arena.play(entrants, {seeds, Episodes::Starts::keep}, Mode::training);
    });
    return played;
  };

  std::vector<Outcome> outcomes = play(3);
  const Vectors widest = widest_vectors();
  for (int vectors = 0; vectors <= static_cast<int>(widest); ++vectors) {
    widest_vectors() = static_cast<Vectors>(vectors);
    const std::vector<Outcome> again = play(1);
    widest_vectors() = widest;
    for (std::size_t i = 0; i < again.size(); ++i)
      expect_same(again[i], outcomes[i], fmt::format("instruction set {}", vectors));
  }
  for (std::size_t i = 0; i < outcomes.size(); ++i)
    expect_same(arena.score(strategies[i / seeds.size()], {seeds[i % seeds.size()]})[0], outcomes[i],
                "alone");
  return outcomes;
}

}  // namespace gparcade::test
