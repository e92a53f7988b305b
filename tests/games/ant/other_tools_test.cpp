#include "games/ant/ant.hpp"
#include "gp/play/entry.hpp"
#include "gp/program/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::ant {
namespace {

using test::contains;

TextFile sample(const std::string& name) {
  return read_text_file(test::source_path("tests/formats/ant/" + name));
}

const Language& language() {
  static Settings options;
  static const std::unique_ptr<Arena> arena = entry_of<Ant>().open(options);
  return arena->language();
}

Program program_of(const std::string& text) { return read_program({"a.gp", text}, language()); }
std::string fault_in_program(const std::string& text) {
  return test::rejection([&] { program_of(text); });
}
std::string trail_of(const std::string& text) { return trail_text(read_trail({"t.trl", text})); }

TEST_CASE("programs read as ECJ, lil-gp, Koza's Lisp and DEAP write them") {
  const auto [theirs, ours] = GENERATE(table<std::string, std::string>({
      {sample("ecj-names.gp").text,
       "(do (if-food-ahead move-forward turn-right) (do3 turn-left move-forward move-forward))"},
      {sample("ecj-log.gp").text,
       "(if-food-ahead move-forward (do turn-left (do3 turn-left turn-left move-forward)))"},
      {sample("lil-gp-best.gp").text, "(if-food-ahead move-forward turn-right)"},
      {"(PROGN (LEFT) (PROGN (MOVE)) (RIGHT))", "(do3 turn-left move-forward turn-right)"},
      {"(progn left right move move left)",
       "(do3 turn-left turn-right (do3 move-forward move-forward turn-left))"},
      {sample("deap-calls.gp").text, "(do turn-left (if-food-ahead move-forward turn-right))"},
      {"prog3(turn_left,\n  move_forward(), turn_right)\nfitness = (3,)\n",
       "(do3 turn-right move-forward turn-left)"},
      {"turn_left", "turn-right"},
      {"progn2(left, turn-right)", "(do turn-left turn-right)"},
      {"(program (defun left () right) (progn2 left move))", "(do turn-right move-forward)"},
  }));
  CAPTURE(theirs);
  CHECK(program_of(theirs) == program_of(ours));
  CHECK(read_program_forms({"a.gp", theirs}, language()).remark.empty() ==
        (theirs.find("turn_") == std::string::npos));
}

TEST_CASE("a fault in another tool's program has its place") {
  CHECK_THAT(fault_in_program("(progn3 move left)"),
             contains("a.gp:1:1: 'progn3' takes 3 arguments, but has 2"));
  CHECK_THAT(fault_in_program("(progn)"), contains("at least 1 argument"));
  CHECK_THAT(fault_in_program("prog2(move_forward,\n turn_left"), contains("a.gp:1:6: unbalanced"));
  CHECK_THAT(fault_in_program("Fitness: 3\nTree 0:\n (progn2 move jump)"),
             contains("a.gp:3:15: unknown primitive 'jump'"));
  // It would be mirrored, which nobody who writes our syntax expects.
  CHECK_THAT(fault_in_program("(do turn_left move)"), contains("did you mean 'turn-left'?"));
  std::string deep;
  for (int level = 0; level < 2000; ++level) deep += "prog2(move_forward, ";
  CHECK_THAT(fault_in_program(deep), contains("nested more than 1000 deep"));
}

TEST_CASE("DEAP's ant turns left from east to go down the page") {
  Settings options = test::settings_of({{"level", sample("deap-mirror.trl").name}, {"steps", "6"}});
  const std::unique_ptr<Arena> arena = entry_of<Ant>().open(options);
  CHECK(arena->score(arena->compile(program_of(sample("deap-mirror.gp").text)), {0})[0].score == 5);
}

TEST_CASE("a trail without a size line reads as in DEAP") {
  CHECK(trail_of(sample("deap-style-trail.txt").text) == "4 3\n.#..\n.#..\n.##.\n");
  CHECK(trail_of("My trail\r\n\r\n.#.\r\n. S#\r\n\r\n") == "3 2\n.#.\n.S#\n");
  CHECK(trail_of("3 2\n.#.\n.S#\n") == "3 2\n.#.\n.S#\n");
  CHECK_THAT(test::rejection([] { trail_of("S#\n.S\n"); }), contains("t.trl:2:2: a second S"));
  CHECK_THAT(test::rejection([] { trail_of("S#\n..#\n"); }),
             contains("t.trl:2:3: this is outside the 2 x 2 grid"));
  CHECK_THAT(test::rejection([] { trail_of("S" + std::string(1000, '#')); }), contains("from 1 to 1000"));
}

TEST_CASE("the ant begins on the S") {
  const test::ScratchFolder folder;
  const auto game = test::game_with<Ant>({{"level", folder.write("t.txt", "#..\n.S#\n").string()}});
  State state = game.start(0);
  game.step(state, grid::move_forward);
  CHECK(game.trace_row(state) == "2,1,1,running");
}

}  // namespace
}  // namespace gparcade::ant
