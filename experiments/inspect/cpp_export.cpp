#include "experiments/inspect/cpp_export.hpp"

#include <fmt/ranges.h>

#include <set>

#include "experiments/inspect/cpp_body.hpp"
#include "experiments/inspect/cpp_names.hpp"
#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

constexpr auto file_pattern =
    R"(// A player of {game}, exported by gparcade. It needs C++17 and no other library.
//
// Make a {space}::Controller for each episode, and call it with your sensors on each tick that needs a
// decision. It returns {returns}.
// A sensor may be asked more than once in a tick, and must then give the same answer.
// Your sensors need these member functions:
//
{needs}
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

namespace {space} {{
{definitions}
class Controller {{
 public:
  template <class Sensors>
  {result_type} operator()(Sensors& sensors) {{
{count}    const bool midway = resume_ != 0;
    std::optional<int> chosen = run(sensors, std::exchange(resume_, 0));
    if (!chosen && midway) chosen = run(sensors, 0);
    return {result};
  }}

 private:
  // Runs on to the next action, or gives nothing at the end of the program.
  template <class Sensors>
  std::optional<int> run([[maybe_unused]] Sensors& sensors, [[maybe_unused]] int from) {{
{jumps}{statements}    return std::nullopt;
  }}

{members}  int resume_ = 0;
}};

}}  // namespace {space}
)";

constexpr auto arithmetic_pattern = R"(
// No number is ever infinite or NaN. Compile with -ffp-contract=off and without -ffast-math for the same bits.
constexpr float largest = {};
inline float min(float x, float y) {{ return x < y ? x : y; }}
inline float max(float x, float y) {{ return x > y ? x : y; }}
inline float bounded(float x) {{ return std::fabs(x) <= {} ? 0.0F : max(min(x, largest), -largest); }}
inline float sensed(float x) {{ return bounded(x == x ? x : 0.0F); }}
inline float add(float x, float y) {{ return bounded(x + y); }}
inline float subtract(float x, float y) {{ return bounded(x - y); }}
inline float multiply(float x, float y) {{ return bounded(x * y); }}
inline float divide(float x, float y) {{ return y == 0.0F ? 1.0F : bounded(x / y); }}
inline float select(float x, float y, float u, float v) {{ return x <= y ? u : v; }}
inline bool less(float x, float y) {{ return x < y; }}

// The candidate that a sensor is asked about outside a rating.
constexpr int resting = {};
)";

constexpr auto function_definitions = R"(
// These are worked out in double precision and then rounded, so maths libraries all but always agree on them.
inline float rounded(double x) { return bounded(static_cast<float>(x)); }
inline float sin(double x) { return rounded(std::sin(x)); }
inline float cos(double x) { return rounded(std::cos(x)); }
inline float tanh(double x) { return rounded(std::tanh(x)); }
inline float exp(double x) { return rounded(std::exp(x)); }
inline float log(double x) { return x == 0 ? 0.0F : rounded(std::log(std::fabs(x))); }
inline float sqrt(float x) { return std::sqrt(std::fabs(x)); }
inline float abs(float x) { return std::fabs(x); }
)";

constexpr auto rating_definition = R"(
// Plays the candidate that is rated highest. The first wins a tie.
template <class Sensors, class Rating>
int rate(Sensors& sensors, Rating rating) {
  int best = 0;
  float highest = -2 * largest;
  for (const int candidate : sensors.candidates()) {
    if (const float value = rating(candidate); value > highest) {
      best = candidate;
      highest = value;
    }
  }
  return sensors.commit(best);
}
)";

constexpr auto rating_needs = R"(//   std::vector<int> candidates();
//       the codes of the choices to rate, in any range of int
//   int commit(int candidate);
//       the action for the one that is chosen
)";

constexpr auto repeat_pattern = R"(  struct Rounds {{
    int left;
    long long began;
  }};
  // A round that took no tick would only do the same again.
  bool repeats_again(Rounds& rounds) const {{
    return --rounds.left > 0 && std::exchange(rounds.began, decision_) != decision_;
  }}
  Rounds rounds_[{}] = {{}};
  long long decision_ = 0;
)";

constexpr auto lasting_pattern =
    R"(  float held_[{}] = {{}};  // The arguments of the action that is under way.
  int elapsed_ = 0;
)";

/// The declaration of the member function that stands for a sensor or a computed action.
std::string need(const Primitive& primitive, const std::string& name) {
  std::vector<std::string> arguments;
  std::string notes;
  if (primitive.per_candidate) arguments.emplace_back("int candidate");
  if (primitive.op == Op::lasting_act) {
    arguments.emplace_back("int elapsed");
    notes = "//       asked on each tick until it gives nothing; elapsed counts its ticks from 0\n";
  }
  if (primitive.op == Op::choose) notes = "//       which of its actions to run, from 0\n";
  for (const Slot& slot : primitive.slots) {
    if (slot.type == Type::action) continue;
    const std::string slot_name = cpp_comment(slot.name);
    arguments.push_back((slot.type == Type::boolean ? "bool " : slot.whole ? "int " : "float ") + slot_name);
    if (!slot.words.empty())
      notes += fmt::format("//       {}, from 0: {}\n", slot_name,
                           cpp_comment(fmt::format("{}", fmt::join(slot.words, ", "))));
  }
  const char* result = primitive.op == Op::lasting_act  ? "std::optional<int>"
                       : primitive.type == Type::action ? "int"
                       : primitive.op == Op::test       ? "bool"
                                                        : "float";
  return fmt::format("//   {} {}({});\n//       {}\n{}", result, name, fmt::join(arguments, ", "),
                     cpp_comment(primitive.help), notes);
}

/// The parts of the file that depend on which primitives a program uses.
struct Support {
  std::string needs;
  std::string definitions;
  std::string members;
};

Support support_of(Tree program, const Language& language) {
  std::set<PrimitiveId> used;
  for (const Node& node : program) {
    const Primitive& primitive = language[node.primitive];
    used.insert(primitive.op == Op::branch_on_test ? primitive.sensor : node.primitive);
  }
  const std::vector<std::string> names = cpp_identifiers(language);
  Support support;
  std::string moves;
  bool calculates = false, lasts = false;
  for (const PrimitiveId id : used) {
    const Primitive& primitive = language[id];
    if (primitive.op == Op::move) moves += fmt::format("constexpr int {} = {};\n", names[id], primitive.move);
    if (primitive.op > Op::move && primitive.op != Op::real_act) support.needs += need(primitive, names[id]);
    calculates |= primitive.type == Type::number;
    lasts |= primitive.op == Op::lasting_act;
  }
  if (!moves.empty()) support.definitions = "\nnamespace action {\n" + moves + "}  // namespace action\n";
  if (calculates)
    support.definitions += fmt::format(arithmetic_pattern, cpp_float(largest_number),
                                       cpp_float(negligible_number), language.rating.resting);
  if (std::ranges::any_of(used, [&](PrimitiveId id) { return is_unary_arithmetic(language[id].op); }))
    support.definitions += function_definitions;
  if (used.contains(id_of(Op::rate))) {
    support.needs += rating_needs;
    support.definitions += rating_definition;
  }
  if (lasts) support.members = fmt::format(lasting_pattern, max_arity);
  return support;
}

std::string jumps_to(int resume_points) {
  if (resume_points == 0) return "";
  std::string jumps = "    switch (from) {\n";
  for (int point = 1; point <= resume_points; ++point)
    jumps += fmt::format("      case {0}: goto resume_{0};\n", point);
  return jumps + "    }\n";
}

}  // namespace

std::string as_cpp(Tree program, const Language& language, std::string_view game) {
  const CppBody body = cpp_body_of(program, language);
  Support support = support_of(program, language);
  if (body.repeats > 0) support.members += fmt::format(repeat_pattern, body.repeats);
  if (body.registers > 0) support.members += fmt::format("  float registers_[{}] = {{}};\n", body.registers);
  const Primitive* const real = language.real_action();
  const std::string result_type =
      real != nullptr ? fmt::format("std::array<float, {}>", real->slots.size()) : "int";
  if (real != nullptr) support.members += fmt::format("  {} reals_ = {{}};\n", result_type);
  return fmt::format(
      fmt::runtime(file_pattern), fmt::arg("result_type", result_type),
      fmt::arg("result", real != nullptr ? "reals_" : "chosen.value_or(0)"),
      fmt::arg("returns", real != nullptr ? "the numbers of an action" : "the game's code for an action"),
      fmt::arg("game", cpp_comment(game)), fmt::arg("space", cpp_identifier(game) + "Player"),
      fmt::arg("needs", support.needs.empty() ? "//   (none)\n" : support.needs),
      fmt::arg("definitions", support.definitions),
      fmt::arg("count", body.repeats > 0 ? "    ++decision_;\n" : ""),
      fmt::arg("jumps", jumps_to(body.resume_points)), fmt::arg("statements", body.statements),
      fmt::arg("members", support.members));
}

}  // namespace gparcade
