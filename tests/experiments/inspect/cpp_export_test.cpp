// The exported players are compiled into a library, whose sensors call back into the real game.

#include "experiments/inspect/cpp_export.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdlib>

#include "experiments/inspect/cpp_names.hpp"
#include "gp/program/printer.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/oracle.hpp"

namespace gparcade::test {
namespace {

using Numbers = std::vector<float>;
/// Asks the game: a primitive's id and its arguments give no answer, one, or the list of candidates.
using Ask = std::function<Numbers(int, Numbers)>;
using Exported = std::function<int(const Ask&)>;
constexpr int ask_candidates = -1, ask_commit = -2;

Numbers answer(const Language& language, Moment& now, int id, Numbers arguments) {
  if (id == ask_candidates) {
    const Candidates candidates = language.rating.candidates(now);
    return {candidates.codes.begin(), candidates.codes.begin() + candidates.count};
  }
  now.candidate = id == ask_commit ? static_cast<int>(arguments[0]) : language.rating.resting;
  if (id == ask_commit) return {static_cast<float>(language.rating.commit(now))};

  const Primitive& primitive = language[id];
  for (int slot = 0; primitive.op == Op::choose && slot < std::ssize(primitive.slots); ++slot)
    if (primitive.slots[slot].type == Type::action) arguments.insert(arguments.begin() + slot, 0);
  now.arguments = arguments.data() + arguments.size() - primitive.slots.size();
  if (primitive.op == Op::test) {
    const bool holds = primitive.test != nullptr ? primitive.test(now)
                                                 : primitive.reading.holds(language.readings.read(now));
    return {static_cast<float>(holds)};
  }
  if (primitive.op == Op::measure) {
    Numbers values(max_candidates);
    primitive.measure(now, {{primitive.per_candidate ? static_cast<int>(arguments[0]) : 0}, 1},
                      values.data());
    return values;
  }
  now.elapsed = primitive.op == Op::lasting_act ? static_cast<int>(arguments[0]) : 0;
  const MaybeAction action = primitive.act(now);
  return action ? Numbers{static_cast<float>(*action)} : Numbers{};
}

constexpr auto bridge = R"(
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <utility>
#include <vector>
using Numbers = std::vector<float>;
using Ask = std::function<Numbers(int, Numbers)>;
using Exported = std::function<int(const Ask&)>;
std::optional<int> if_any(const Numbers& n) { return n.empty() ? std::nullopt : std::optional<int>(n[0]); }
)";

std::string sensors_source(const Arena& arena) {
  std::string source = fmt::format(R"(struct {}_sensors {{
  const Ask& ask;
  Numbers candidates() {{ return ask({}, {{}}); }}
  int commit(float candidate) {{ return ask({}, {{candidate}})[0]; }}
)",
                                   arena.name, ask_candidates, ask_commit);
  const std::vector<std::string> names = cpp_identifiers(arena.language());
  for (std::size_t id = 0; id < names.size(); ++id) {
    const Op op = arena.language()[id].op;
    if (op <= Op::move || op == Op::branch_on_test) continue;
    const std::string call = fmt::format("ask({}, {{float(a)...}})", id);
    source += fmt::format("  template <class... A> auto {}(A... a) {{ return {}; }}\n", names[id],
                          op == Op::lasting_act ? "if_any(" + call + ")"
                          : op == Op::measure   ? call + "[0]"
                                                : "int(" + call + "[0])");
  }
  return source + "};\n";
}

struct Case {
  const Arena* arena;
  Program program;
};

std::string library_source(const std::vector<Case>& cases) {
  std::string source = bridge;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Arena& arena = *cases[i].arena;
    if (i == 0 || cases[i - 1].arena != &arena) source += sensors_source(arena);
    source += fmt::format(R"(namespace case{0} {{
{1}}}
extern "C" void begin{0}(Exported& player) {{
  player = [controller = case{0}::{2}Player::Controller()](const Ask& ask) mutable {{
    {3}_sensors sensors{{ask}};
    return controller(sensors);
  }};
}}
)",
                          i, as_cpp(cases[i].program, arena.language(), arena.name),
                          cpp_identifier(arena.name), arena.name);
  }
  return source;
}

/// The compiler is $CXX, or else `c++`.
bool compiles(const std::filesystem::path& source, const std::string& options) {
  setenv("SOURCE", source.c_str(), 1);
  const std::string command =
      R"(${CXX:-c++} -std=c++17 -Wall -Wextra -Wpedantic -Werror -ffp-contract=off "$SOURCE" )" + options;
  return std::system(command.c_str()) == 0;
}

}  // namespace

TEST_CASE("exported C++ plays the same game, move for move") {
  const auto arenas = every_arena();
  std::vector<Case> cases;
  for (const char* text : {
           "(wait 0 true 1)",
           "(do (repeat 3 (wait 2 wet worth)) (if-a-b (if-a_b goto left) <script>\"&\\))",
           "(repeat 2 (do3 (repeat 2 (wait 1 north -1)) (if-sees */ left (wait 3 a-b 0)) (wait 0 wet 0)))",
           "(rate (divide (multiply worth 1e30) (subtract (2nd 0.3) (min worth (max 1e-40 worth)))))",
           "(mix (less worth (2nd -1)) (if-less-or-equal worth 0.1 (add worth 0.7) (divide 1 (2nd 1))))",
       })
    cases.push_back({arenas[0].get(), parsed(text, *arenas[0])});
  for (const auto& arena : arenas) {
    Scribbler scribbler(arena->language(), 4);
    for (int i = 0; i < (arena == arenas[0] ? 20 : 5); ++i)
      cases.push_back({arena.get(), scribbler.program(5)});
  }

  const ScratchFolder folder;
  REQUIRE(compiles(folder.write("players.cpp", library_source(cases)), R"(-shared -fPIC -o "$SOURCE.so")"));
  void* library = dlopen((folder / "players.cpp.so").c_str(), RTLD_NOW);
  REQUIRE(library != nullptr);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Arena& arena = *cases[i].arena;
    CAPTURE(arena.name, one_line(cases[i].program, arena.language()));
    for (Seed seed = 0; seed < 5; ++seed) {
      Exported player;
      reinterpret_cast<void (*)(Exported&)>(dlsym(library, fmt::format("begin{}", i).c_str()))(player);
      const auto decide = [&](Moment& now) {
        return player(
            [&](int id, Numbers given) { return answer(arena.language(), now, id, std::move(given)); });
      };
      REQUIRE(moves_of(decide, arena, seed) == engine_moves(cases[i].program, arena, seed));
    }
  }
}

TEST_CASE("exported C++ stands alone") {
  const auto arena = open_game();
  const Program program = parsed("(repeat 2 (do (wait 1 wet 0) (if-sees */ left (rate worth))))", *arena);
  const ScratchFolder folder;
  CHECK(compiles(folder.write("player.cpp", as_cpp(program, arena->language(), "a\"b\n#error")),
                 "-fsyntax-only"));
}

}  // namespace gparcade::test
