#include <cmath>
#include <map>

#include "gp/compile/controller.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/well_formed.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace gparcade::test {
namespace {

/// Plays a program by walking its tree, as the manual describes it.
class PlainPlayer {
 public:
  PlainPlayer(const Arena& arena, Seed seed) : language_(arena.language()), session_(arena.begin(seed)) {}

  std::vector<Action> play(const Node& root) {
    while (!over_) {
      const std::size_t before = actions_.size();
      run(root);
      if (actions_.size() == before) step(0);
    }
    return actions_;
  }

 private:
  void step(Action action) {
    if (over_) return;
    actions_.push_back(action);
    over_ = !session_->step(action);
  }

  std::vector<float> arguments(const Node& node, std::size_t count, std::optional<int> candidate = {}) {
    std::vector<float> values;
    for (std::size_t i = 0; i < count; ++i) {
      const Node& child = node.child(static_cast<int>(i));
      const Type type = language_[child.primitive].type;
      const int about = candidate.value_or(language_.rating.resting);
      values.push_back(type == Type::action    ? 0
                       : type == Type::boolean ? static_cast<float>(holds(child, about))
                                               : value(child, about));
    }
    return values;
  }

  Moment& now(const std::vector<float>& values) {
    session_->moment().arguments = values.data();
    return session_->moment();
  }

  float value(const Node& node, int candidate) {
    if (node.is_literal()) return node.value();
    const Primitive& primitive = language_[node.primitive];
    const auto of = [&](int child) { return value(node.child(child), candidate); };
    std::array<float, max_candidates> result{};
    if (primitive.measure != nullptr)
      primitive.measure(now(arguments(node, primitive.slots.size(), candidate)), {{candidate}, 1},
                        result.data());
    if (primitive.name == "add") result[0] = of(0) + of(1);
    if (primitive.name == "subtract") result[0] = of(0) - of(1);
    if (primitive.name == "multiply") result[0] = of(0) * of(1);
    if (primitive.name == "divide") result[0] = of(1) == 0 ? 1 : of(0) / of(1);
    if (primitive.name == "min") result[0] = std::min(of(0), of(1));
    if (primitive.name == "max") result[0] = std::max(of(0), of(1));
    if (primitive.name == "if-less-or-equal") result[0] = of(of(0) <= of(1) ? 2 : 3);
    if (primitive.name == "sin") result[0] = static_cast<float>(std::sin(double{of(0)}));
    if (primitive.name == "cos") result[0] = static_cast<float>(std::cos(double{of(0)}));
    if (primitive.name == "tanh") result[0] = static_cast<float>(std::tanh(double{of(0)}));
    if (primitive.name == "exp") result[0] = static_cast<float>(std::exp(double{of(0)}));
    if (primitive.name == "log")
      result[0] = of(0) == 0 ? 0 : static_cast<float>(std::log(std::abs(double{of(0)})));
    if (primitive.name == "sqrt") result[0] = std::sqrt(std::abs(of(0)));
    if (primitive.name == "abs") result[0] = std::abs(of(0));
    if (primitive.name == "recall") result[0] = registers_[of(0)];
    return std::isnan(result[0]) || std::abs(result[0]) <= 0x1p-126F ? 0
                                                                     : std::clamp(result[0], -1e30F, 1e30F);
  }

  bool asks(const Primitive& sensor, const Node& node, std::optional<int> candidate = {}) {
    if (sensor.test == nullptr) return sensor.reading.holds(language_.readings.read(session_->moment()));
    return sensor.test(now(arguments(node, sensor.slots.size(), candidate)));
  }

  bool holds(const Node& node, int candidate) {
    const Primitive& primitive = language_[node.primitive];
    const auto of = [&](int child) { return holds(node.child(child), candidate); };
    if (primitive.name == "true" || primitive.name == "false") return primitive.name == "true";
    if (primitive.name == "not") return !of(0);
    if (primitive.name == "and") return of(0) && of(1);
    if (primitive.name == "or") return of(0) || of(1);
    if (primitive.name == "less") return value(node.child(0), candidate) < value(node.child(1), candidate);
    return asks(primitive, node, candidate);
  }

  void choose(const Primitive& primitive, const Node& node) {
    const int picked = *primitive.act(now(arguments(node, primitive.slots.size())));
    run(node.child(picked <= 0 ? 0 : picked == 1 ? 2 : 3));
  }

  void rate(const Node& rating) {
    const Candidates candidates = language_.rating.candidates(session_->moment());
    int best = candidates.codes[0];
    for (const int rival : std::span(candidates.codes).first(candidates.count))
      if (value(rating, rival) > value(rating, best)) best = rival;
    session_->moment().candidate = best;
    step(language_.rating.commit(session_->moment()));
  }

  void act(const Primitive& primitive, const Node& node) {
    const std::vector<float> values = arguments(node, primitive.slots.size());
    for (int elapsed = 0; !over_ && (elapsed == 0 || primitive.op == Op::lasting_act); ++elapsed) {
      session_->moment().elapsed = elapsed;
      const MaybeAction action = primitive.act(now(values));
      if (!action) return;
      step(*action);
    }
  }

  void run(const Node& node) {
    if (over_) return;
    const Primitive& primitive = language_[node.primitive];
    const int last = static_cast<int>(primitive.slots.size()) - 1;
    if (primitive.op == Op::move) step(primitive.move);
    if (primitive.name == "either") return choose(primitive, node);
    if (primitive.act != nullptr) act(primitive, node);
    if (primitive.name == "store") {
      const float number = value(node.child(1), language_.rating.resting);
      registers_[node.child(0).value()] = number;
      run(node.child(2));
    }
    if (primitive.name == "rate") rate(node.child(0));
    if (primitive.name == "if") run(node.child(holds(node.child(0), language_.rating.resting) ? 1 : 2));
    if (primitive.op == Op::branch_on_test)
      run(node.child(asks(language_[primitive.sensor], node) ? last - 1 : last));
    if (primitive.name == "do" || primitive.name == "do3")
      for (const Node& child : node.children()) run(child);
    for (int round = 0; primitive.name == "repeat" && round < static_cast<int>(node.child(0).value());
         ++round) {
      const std::size_t before = actions_.size();
      run(node.child(1));
      if (actions_.size() == before) break;
    }
  }

  const Language& language_;
  std::unique_ptr<Session> session_;
  std::vector<Action> actions_;
  std::map<float, float> registers_;
  bool over_ = false;
};

std::vector<Action> compiled_play(const Code& code, const Arena& arena, Seed seed) {
  Controller controller(code);
  const std::unique_ptr<Session> session = arena.begin(seed);
  std::vector<Action> actions;
  while (session->step(actions.emplace_back(controller(session->moment())))) continue;
  return actions;
}

std::string fault_in(const std::string& text) {
  return rejection([&] { parsed(text, *open_game()); });
}

}  // namespace

TEST_CASE("compiled code plays as a tree walk does, move for move") {
  const auto arena = open_game();
  Scribbler scribbler(arena->language(), 5);
  for (int i = 0; i < 400; ++i) {
    const Program program = scribbler.program(1 + i % 5);
    INFO(one_line(program, arena->language()));
    const auto code = std::get<std::shared_ptr<const Code>>(arena->compile(program).form);
    REQUIRE(compiled_play(*code, *arena, i) == PlainPlayer(*arena, i).play(program.front()));
  }
}

TEST_CASE("nested repeats that take no tick end at once") {
  const auto arena = open_game();
  std::string text = "(wait 0 true 1)";
  for (int i = 0; i < 100; ++i) text.insert(0, "(repeat 20 ").append(")");
  CHECK(compiled_play(*compile_code(parsed(text, *arena), arena->language()), *arena, 1) ==
        std::vector<Action>(60, 0));
}

TEST_CASE("every game's programs read back as they were printed") {
  for (const auto& arena : every_arena()) {
    Scribbler scribbler(arena->language(), 9);
    for (int i = 0; i < 40; ++i) {
      const Program program = scribbler.program(1 + i % 6);
      REQUIRE(well_formed(program, arena->language()));
      REQUIRE(parsed(program_file(program, arena->language(), arena->name), *arena) == program);
    }
  }
}

TEST_CASE("constants keep every bit") {
  const auto arena = open_game();
  Random random(3);
  for (int i = 0; i < 2000; ++i) {
    const auto number = std::bit_cast<float>(random.bits());
    if (!(std::abs(number) <= 1e30F)) continue;
    Program program = parsed("(rate 0)", *arena);
    program[1] = Node::literal(Op::constant, number);
    REQUIRE(parsed(one_line(program, arena->language()), *arena) == program);
  }
}

TEST_CASE("a program may be typed loosely") {
  const auto arena = open_game();
  const std::string loose = ";; Game: Oracle \r\n(IF-Wet left ; go\r\n\t(do (goto), left))\r\n\r\n";
  CHECK(one_line(parsed(loose, *arena), arena->language()) == "(if-wet (left) (do (goto) (left)))");
  CHECK(game_named_in({"", loose}) == "oracle");
  CHECK_FALSE(game_named_in({"", "(left)\n; game: ant"}));
  CHECK(depth_of(parsed("(do left (repeat 2 left))", *arena)) == 3);
}

TEST_CASE("a faulty program is refused with its place and cause") {
  CHECK_THAT(fault_in("(do left\n  (lift))"),
             contains("test.gp:2:4: unknown primitive 'lift'; did you mean 'left'?"));
  CHECK_THAT(fault_in("\n(do left)"), contains("test.gp:2:1: 'do' takes 2 arguments, but has 1"));
  CHECK_THAT(fault_in("(do left left left)"), contains("takes 2 arguments, but has more"));
  CHECK_THAT(fault_in("(do wet left)"), contains("expected an action, but 'wet' is a boolean"));
  CHECK_THAT(fault_in("(do 1 left)"), contains("is a number"));
  CHECK_THAT(fault_in("(do left\n(do left left)"), contains("test.gp:1:1: unbalanced brackets"));
  CHECK_THAT(fault_in("(left))"), contains("closes nothing"));
  CHECK_THAT(fault_in("(left) (left)"), contains("one program"));
  CHECK_THAT(fault_in("; nothing"), contains("no program"));
  CHECK_THAT(fault_in("(repeat 2.5 left)"), contains("a whole number from 2 to 20"));
  CHECK_THAT(fault_in("(if-sees gum left left)"), contains("did you mean 'gem'?"));
  CHECK_THAT(fault_in("(rate nan)"), contains("a number must lie"));
}

TEST_CASE("programs past the limits are refused") {
  std::string deep, wide = "left";
  for (int i = 0; i < 100'000; ++i) deep += "(do left ";
  for (int i = 0; i < 16; ++i) wide = fmt::format("(do {0} {0})", wide);
  CHECK_THAT(fault_in(deep), contains("nested more than 1000 deep"));
  CHECK_THAT(fault_in(wide), contains("more than 65535 nodes"));
}

}  // namespace gparcade::test
