#include "games/runner/generator.hpp"
#include "games/runner/language/writer.hpp"
#include "games/runner/preview.hpp"
#include "tests/games/runner/courses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::runner {
namespace {

using test::contains;

std::string fault_in(const std::string& text) {
  return test::rejection([&] { course_of(text); });
}

/// Checks that `marked`, less its '@', is rejected at the place of the '@'.
void check_fault(std::string marked, const std::string& words) {
  const std::size_t at = marked.find('@');
  marked.erase(at, 1);
  const std::string before = marked.substr(0, at);
  const std::string place = "course.txt:" + std::to_string(std::ranges::count(before, '\n') + 1) + ":" +
                            std::to_string(at - before.rfind('\n')) + ": ";
  const std::string message = fault_in(marked);
  INFO(marked << "\n" << message);
  CHECK(message.starts_with(place));
  CHECK_THAT(message, contains(words));
}

const std::string level = game_line + "create level 1\n";
const std::string one_wall = "create walls 1 of height 1 and width 1 at (5, 5)\n";

}  // namespace

TEST_CASE("a course means the same in any order, case, spacing and number") {
  const std::string tidy =
      "create a game\n  called 9Lives\n  of width 20\n  reward 5 every 2 units traveled\n"
      "\ncreate level 1\n  with speed 1\n"
      "\ncreate level 2\n  with speed 3\n  with walls x, X\n  with fireballs 7, a\n"
      "  if hit (4, 5) go to substage y\n  if hit (4, 2) go to substage y\n"
      "\ncreate substage y\n  with speed 1\n  score / 4\n"
      "\ncreate substage 0\n  with speed 1\n  score + 0\n"
      "\ncreate walls x\n  of height 2 and width 3\n  at (1, 2), (19, 9)\n"
      "\ncreate walls X\n  of height 10 and width 10000\n  at (0, 0)\n"
      "\ncreate fireball 7\n  trigger every 1 units\n  at y=0\n  with speed 1\n"
      "\ncreate fireball a\n  trigger at x=19\n  at y=9\n  with speed 10\n";
  const std::string untidy =
      "# caf\xC3\xA9 /* \r\nCREATE Level 002 if hit(4,5)go/**/to\r\n\tsubstage y with fireball 07,a WITH "
      "wall x , X\n"
      "if hit (4,2) go to substage y with speed 3 create level 1 // create level 3\n"
      "create substage y score//\n/4 create substage 00 /* # \n */\n"
      "create wall x at(1,2),(19,9)with width 3 of height 2\n"
      "create walls X and height 10 and width 10000 at (0,0)\n"
      "create fireballs 7 at Y = 0 trigger every 1 unit\n"
      "create fireball a with speed 10 at y=9 trigger at X=19\n"
      "create A game reward 5 every 2 unit travelled of width 000000000000000020 called 9Lives #";
  CHECK(write_course(course_of(tidy)) == tidy);
  CHECK(write_course(course_of(untidy)) == tidy);
}

TEST_CASE("named levels keep the order of the file, and a title may be a keyword") {
  const Course course =
      course_of("create level z create a game called level reward 5 every 1 unit of width 5 create level _a");
  CHECK(course.title == "level");
  CHECK(course.levels[0].id == "z");
  CHECK(course.levels[1].id == "_a");
}

TEST_CASE("a message quotes the line, points at the fault and says what is allowed") {
  CHECK(fault_in(level + "\t/* \xC3\xA9 */ with speed 11\r\n") ==
        "course.txt:3:21: '11' is too large for a speed\n"
        "  \t/* \xC3\xA9 */ with speed 11\n"
        "  \t                   ^\n"
        "Use a number from 1 to 10.");
  const std::string far = fault_in(level + std::string(5000, ' ') + "\x1b\xff" + std::string(5000, ' '));
  CHECK_THAT(far, contains("course.txt:3:5001: found the special character '?' (U+001B)"));
  CHECK_THAT(far, contains(" ?? "));
  CHECK(far.size() < 600);
}

TEST_CASE("syntax errors") {
  check_fault(level + "with @sped 3", "found 'sped' where there should be 'speed', 'walls' or 'fireballs'");
  check_fault(level + "@hello", "'with', 'if' or 'create'");
  check_fault(game_line + "create @level1", "Put a space after 'level'");
  check_fault(game_line + "create @game", "'a game', 'level', 'substage', 'walls' or 'fireball'");
  check_fault(game_line + "create level @1st", "a number or a name");
  check_fault(game_line + "create level @Speed", "cannot be a name");
  check_fault(level + "with speed @-1", "digits only");
  check_fault(level + "with speed 1@.5", "digits only");
  check_fault(level +
                  "with speed@\xC2\xA0"
                  "1",
              "U+00A0");
  check_fault(level + "with walls 1, @with speed 2", "a comma too many");
  check_fault(level + "with walls 1 @2", "','");
  check_fault(level + "@score + 1", "Only a substage");
  check_fault(level + "create substage 1 @if hit (1,1) go to substage 1", "Only a level");
  check_fault(level + "create substage 1 score @/* 2", "never closed");
  check_fault(level + "/* a /* b */ @c */", "found 'c'");
  check_fault(level + "with @speed // nothing\n\n", "the file ends here, but a whole number must follow");
  check_fault("@<html>", "'create'");
}

TEST_CASE("faults of structure") {
  check_fault("@", "no game");
  check_fault("@\ncreate level 1 with speed 99", "no game");
  check_fault("@" + game_line, "no level");
  check_fault(level + "@" + game_line, "already created on line 1");
  check_fault("create level 1\n@create a game of width 9 reward 5 every 1 unit", "no title");
  check_fault("create level 1\n@create a game called T reward 5 every 1 unit", "no width");
  check_fault("create level 1\n@create a game called T of width 9", "no reward");
  check_fault(level + "@create walls 1 of width 1 at (1,1)", "no height");
  check_fault(level + "@create walls 1 of height 1 at (1,1)", "no width");
  check_fault(level + "@create walls 1 of height 1 and width 1", "no list of places");
  check_fault(level + "@create fireball 1 at y=1", "no trigger");
  check_fault(level + "@create fireball 1 trigger at x=1", "no row");
  check_fault(level + "with speed 1 @with speed 1", "already has a speed");
  check_fault(level + "create fireball 1 at y=1 trigger at x=1 @trigger every 1 unit",
              "already has a trigger");
}

TEST_CASE("faults of IDs and coordinates") {
  check_fault(level + "create level @01", "already created on line 2");
  check_fault(level + one_wall + "create wall @1 of height 1 and width 1 at (1,1)", "already created");
  check_fault(level + "with walls @2\n" + one_wall, "unknown wall '2'");
  check_fault(level + "with fireballs @1\n" + one_wall, "unknown fireball '1'");
  check_fault(level + "if hit (1,1) go to substage @Cave create substage cave", "did you mean 'cave'");
  check_fault(level + "with walls 1, @01\n" + one_wall, "already in this list");
  check_fault(level + "create level 5 create level @3", "no level 2");
  check_fault(level + "create level @0", "level 0");
  check_fault(level + "create level @two", "number all levels");
  check_fault(game_line + "create level one create level @1", "number all levels");
  check_fault(level + "create walls 1 of height 1 and width 1 at (1,2), (2,1), @(1,02)", "a copy at (1, 2)");
  check_fault(level + "if hit (1,1) go to substage 1 if hit @(1,1) go to substage 1 create substage 1",
              "a portal");
  check_fault(level + "create substage 1 score / @0", "divided by 0");
}

TEST_CASE("every number is allowed up to its limits and no further") {
  struct Range {
    std::string before, after;
    long low, high;
  };
  const std::string game = "create level 1 create a game called T ";
  const std::vector<Range> ranges = {
      {game + "reward 5 every 1 unit of width ", "", 5, 10'000},
      {game + "of width 5 reward ", " every 1 unit", 5, 1'000'000},
      {game + "of width 5 reward 5 every ", " units", 1, 10'000},
      {level + "with speed ", "", 1, 10},
      {level + "if hit (", ",0) go to substage 1 create substage 1", 0, 19},
      {level + "if hit (0,", ") go to substage 1 create substage 1", 0, 9},
      {level + "create substage 1 score * ", "", 0, 1'000},
      {level + "create substage ", "", 0, 2'147'483'647},
      {level + "create wall 1 at (0,0) of width 1 and height ", "", 1, 10},
      {level + "create wall 1 at (0,0) of height 1 and width ", "", 1, 10'000},
      {level + "create wall 1 of height 1 and width 1 at (", ",0)", 0, 19},
      {level + "create wall 1 of height 1 and width 1 at (0,", ")", 0, 9},
      {level + "create fireball 1 at y=0 trigger every ", " units", 1, 10},
      {level + "create fireball 1 at y=0 trigger at x=", "", 0, 19},
      {level + "create fireball 1 trigger at x=0 at y=", "", 0, 9},
      {level + "create fireball 1 trigger at x=0 at y=0 with speed ", "", 1, 10},
  };
  for (const auto& [before, after, low, high] : ranges) {
    const auto with = [&](const std::string& value) {
      return std::string(before).append(value).append(after);
    };
    const std::string allowed = "from " + std::to_string(low) + " to " + std::to_string(high);
    CHECK(fault_in(with(std::to_string(low))) == "no error");
    CHECK(fault_in(with(std::to_string(high))) == "no error");
    if (low > 0) check_fault(with("@" + std::to_string(low - 1)), allowed);
    check_fault(with("@" + std::to_string(high + 1)), allowed);
    check_fault(with("@" + std::string(100, '9')), allowed);
  }
}

TEST_CASE("the first fault in the file is reported, but a syntax error before all") {
  check_fault(level + "with walls @9 with speed 99 create level 1", "unknown wall");
  check_fault("create level 1 with speed @99 create a game called T of width 1", "speed");
  check_fault("create level 1 if hit (@20,0) go to substage 1 create substage 1 " + game_line, "0 to 19");
  check_fault(
      "create level 1 if hit (7,0) go to substage 1 create substage 1\n"
      "create a game called T reward 5 every 1 unit of width @3",
      "width of the game");
  check_fault(level + "with speed 99 @!", "found '!'");
}

TEST_CASE("a generated course survives being written and read") {
  for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
    const std::string source = write_course(generate_course(difficulty, difficulty));
    CHECK(write_course(course_of(source)) == source);
    CHECK(write_course(generate_course(difficulty, difficulty)) == source);
    CHECK(write_course(generate_course(99, difficulty)) != source);
  }
}

TEST_CASE("the course in the guide is valid") {
  const std::string guide = read_text_file(test::source_path("docs/games/runner-courses.md")).text;
  const std::size_t start = guide.find("create a game");
  const Course course = course_of(guide.substr(start, guide.find("```", start) - start));
  CHECK_THAT(guide, contains(text_preview(course, stages_named(course, "level 1"))));
}

TEST_CASE("the preview shows the first mark that applies") {
  const Course course = course_of(
      "create a game called T of width 8 reward 5 every 1 unit\n"
      "create level 1 with speed 2 with walls w with fireballs once, hidden, often if hit (3,1) go to "
      "substage 1\n"
      "create substage 1 score * 3\n"
      "create walls w of height 2 and width 3 at (2,0), (6,9)\n"
      "create fireball once trigger at x=7 at y=4 create fireball hidden trigger at x=4 at y=0\n"
      "create fireball often trigger every 2 units at y=1 with speed 4");
  const auto text = [&](std::string_view stage) { return text_preview(course, stages_named(course, stage)); };
  CHECK(text("level 1") ==
        "level 1, speed 2\n"
        "  0    5\n"
        "0 ..###...|\n"
        "1 ..#O#...| fireball often every 2 units, speed 4; portal at x=3 to substage 1\n"
        "2 ........|\n3 ........|\n4 ...*....|\n5 .>......|\n6 ........|\n7 ........|\n8 ........|\n"
        "9 ......##|\n");
  CHECK(text("1") == text("Level:01"));
  CHECK(text("substage 1").starts_with("substage 1, speed 1, score * 3\n"));
  CHECK(text("substage 1").find('>') == std::string::npos);
  CHECK(text("") == text("level 1") + "\n" + text("substage 1"));
  CHECK_THAT(test::rejection([&] { text("level 2"); }), contains("unknown stage 'level 2'"));
}

TEST_CASE("a course of thousands of the widest levels loads, and is previewed a stage at a time") {
  std::string text = "create a game called T of width 10000 reward 5 every 1 unit\n";
  for (int id = 10'000; id > 0; --id) text += "create level " + std::to_string(id) + "\n";
  const Course course = course_of(text);
  CHECK(course.levels[41].id == "42");
  CHECK(stages_named(course, "9999").size() == 1);
  CHECK_THAT(test::rejection([&] { stages_named(course, ""); }), contains("choose one stage"));
}

}  // namespace gparcade::runner
