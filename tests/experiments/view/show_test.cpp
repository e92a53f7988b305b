#include "experiments/view/show.hpp"

#include "experiments/view/cells.hpp"
#include "experiments/view/listing.hpp"
#include "experiments/view/trace.hpp"
#include "tests/experiments/view/toys.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::view {
namespace {

using namespace test;
using enum Controls::Steering;

struct Sitting {
  Sitting(const Arena& arena, const std::string& text, Opening opening = {})
      : program(text.empty() ? Program{} : program_in(arena, text)),
        show(arena, {"it", program}, opening, false) {}

  void type(std::string_view keys) {
    for (const char key : keys) show.press(key);
  }
  void wait(double seconds) {
    for (int frame = 0; frame < seconds * 64; ++frame) show.pass(1.0 / 64);
  }
  double score() const { return show.playback().session().outcome().score; }
  std::string trace() const {
    Playback again(show.playback().arena(), show.performer(), 0);
    std::string csv;
    write_trace(again, show.recording(), [&](std::string_view piece) { csv += piece; });
    return csv;
  }
  std::string text() { return cells_of(show.screen(false), {80, 24}).text(); }

  Program program;
  Show show;
};

std::string lit_text(const TextLines& lines) {
  std::string text;
  for (const TextLine& line : lines)
    for (const Span& span : line) text += span.colour == lit_colour ? span.text : "";
  return text;
}

/// Letters press keys, capitals release them, and each `|` is a tick. `<`, `>` and `_` stand for left, right
/// and letting go.
std::string pads_of(Controls::Steering steering, bool latches, std::string_view script) {
  const Controls controls{10, steering, {{arrow::left}, {arrow::right}, {'a', "", 2}, {'s'}}};
  Gamepad gamepad(controls, latches);
  std::string pads;
  for (const char step : script) {
    if (step == '|') {
      const Pad pad = gamepad.take();
      pads += pad.holds(arrow::left) ? "<" : "";
      pads += pad.holds(arrow::right) ? ">" : "";
      for (const char key : {'a', 's'}) pads.append(pad.holds(key) ? 1 : 0, key);
      pads += '|';
    } else if (step == '_') {
      gamepad.let_go();
    } else if (step == 'A' || step == 'S') {
      gamepad.release(step == 'A' ? 'a' : 's');
    } else {
      gamepad.press(step == '<' ? arrow::left : step == '>' ? arrow::right : step);
    }
  }
  return pads;
}

TEST_CASE("keys count on the ticks that a person means") {
  CHECK(pads_of(held, false, "a|s|A|S|") == "a|as|s||");
  CHECK(pads_of(held, false, "aA||") == "a||");
  CHECK(pads_of(held, true, ">|>>|<|_|") == ">|>|<||");
  CHECK(pads_of(held, true, ">a|||s||s|") == ">a|>a|>|>s|>s|>|");
  CHECK(pads_of(stepped, false, "aAsS|||") == "a|s||");
  CHECK(pads_of(stepped, false, "a|a|A|") == "a|a||");
  CHECK(pads_of(stepped, true, ">>>|>>><||") == ">|<||");
  CHECK(pads_of(sticky, false, "aA||s|") == "a|a|s|");
}

TEST_CASE("a show keeps the game's pace, and obeys pause and speed") {
  Sitting sitting(arena_of<DrawnWalk>(), "(forth)");
  sitting.wait(1.0625);
  CHECK(sitting.score() == 11);
  sitting.type("+");
  sitting.wait(1);
  CHECK(sitting.score() == 31);
  sitting.type("--");
  sitting.wait(1);
  CHECK(sitting.score() == 36);
  sitting.type("p");
  sitting.wait(1);
  CHECK(sitting.score() == 36);
  sitting.type("p+++++++");
  sitting.wait(1);
  CHECK(sitting.score() == 100);
  CHECK_THAT(sitting.text(), contains("Won!"));
}

TEST_CASE("going back restores the controller as well as the game") {
  Sitting sitting(arena_of<DrawnWalk>(), "(do3 (forth) (forth) (back))");
  std::vector<std::string> screens;
  for (sitting.type("p"); screens.size() < 8; sitting.type(".")) screens.push_back(sitting.text());
  for (; !screens.empty(); screens.pop_back()) {
    sitting.type(",");
    CHECK(sitting.text() == screens.back());
  }
  sitting.type(",...");
  CHECK(sitting.score() == 1);
}

TEST_CASE("a person takes over, hands back, and is recorded until a cheat") {
  Sitting sitting(arena_of<DrawnWalk>(), "(back)", {.seed = 50});
  sitting.type({".t\4..t."});
  CHECK(sitting.trace() == "tick,action,score\n1,back,49\n2,forth,50\n3,forth,51\n4,back,50\n");
  sitting.type("j..,");
  CHECK(sitting.score() == 59);
  CHECK(sitting.show.recording().ticks == 4);
  CHECK(sitting.show.recording().cut_short);
  sitting.type("n");
  CHECK(sitting.score() == 51);
  CHECK(sitting.show.recording().seed == 50);
  sitting.type("g");
  CHECK_THAT(sitting.text(), contains("a detail"));
}

TEST_CASE("play waits for the first key") {
  Sitting sitting(arena_of<DrawnWalk>(), "");
  sitting.wait(1);
  CHECK(sitting.show.playback().tick() == 0);
  sitting.type("?");
  CHECK_THAT(sitting.text(), contains("leap"));
  sitting.type("? ");
  sitting.wait(1);
  CHECK(sitting.show.playback().tick() == 10);
}

TEST_CASE("a game without a picture shows its score and sensors, and digits play it") {
  CHECK_THAT(Sitting(arena_of<Walk>(), "(forth)", {.tick = 7}).text(),
             contains("Score 7") && contains("odd                                yes") &&
                 contains("place                                7"));
  Sitting sitting(arena_of<Walk>(), "");
  sitting.type("22232");
  sitting.wait(1);
  CHECK(sitting.score() == 3);
}

TEST_CASE("the lit path is the one that the pictured tick takes") {
  const Arena& arena = arena_of<Walk>();
  const Program program = program_in(arena, "(if-odd (do (forth) (rest)) (do (back) (rest)))");
  Playback playback(arena, {"", program}, 1);
  const auto lit = [&](Size room) {
    return lit_text(listing_of(program, arena.language(),
                               look_into(playback, arena.language(), program, false).lit, room));
  };
  CHECK(lit({80, 9}) == "(if-odd(doforth))");
  CHECK(lit({8, 1}) == "forth");
  playback.step();
  CHECK(lit({8, 5}) == "rest");
  playback.step();
  CHECK(lit({8, 5}) == "(if-odd(doback))");
}

TEST_CASE("an action that lasts stays lit") {
  const Arena& arena = arena_of<Walk>();
  const Program program = program_in(arena, "(if-odd (rest) (stroll))");
  Playback playback(arena, {"", program}, 0);
  playback.step();
  CHECK(look_into(playback, arena.language(), program, false).lit == std::vector{true, false, true});
}

TEST_CASE("a rating tree's sensors have a value for each candidate") {
  const Arena& arena = arena_of<Walk>();
  const Program program = program_in(arena, "(rate (divide (reach) 8))");
  const Insight insight = look_into(Playback(arena, {"", program}, 5), arena.language(), program, false);
  CHECK(insight.choice == 1);
  CHECK(insight.candidates == std::vector{-1, 1});
  CHECK(insight.sensors.at(0).values == std::vector<std::string>{"4", "6"});
  CHECK(insight.ratings == std::vector<std::string>{"0.5", "0.75"});
}

TEST_CASE("a narrow panel shows the ratings, and cuts no sensor's name") {
  const Arena& arena = arena_of<Walk>();
  Panel panel(arena, {});
  panel.insight = {.choice = 1,
                   .candidates = {-1, 1},
                   .ratings = {"0.5", "0.75"},
                   .sensors = {{"second-threat-distance", {"4", "6"}}, {"reach", {"1", "2"}}}};
  std::string text;
  for (const TextLine& line : panel.lines({24, 9})) text += text_of(line) + '\n';
  CHECK(text ==
        "Moves        back  forth\n"
        "Rating        0.5   0.75\n"
        "second-threat-distance\n"
        "                4      6\n"
        "reach           1      2\n\n");
}

TEST_CASE("the panel shows the registers that the program names") {
  const Sitting sitting(arena_of<Walk>(), "(store 2 (add (recall 2) 1.5) (forth))", {.tick = 3});
  const Insight insight =
      look_into(sitting.show.playback(), arena_of<Walk>().language(), sitting.program, false);
  REQUIRE(insight.sensors.size() == 1);
  CHECK(insight.sensors[0].label == "register 2");
  CHECK(insight.sensors[0].values == std::vector<std::string>{"4.5"});
}

TEST_CASE("real actions are shown, steered and recorded, in a game that cannot be copied") {
  Sitting sitting(arena_of<Drift>(), "(push (divide 1 3))");
  CHECK_THAT(sitting.text(), contains("plays push 0.3333"));
  sitting.type({".t\2..,"});
  CHECK(sitting.trace() == "tick,action,score\n1,0.33333334,0.3333333432674408\n2,-2,-1.6666666567325592\n");
}

TEST_CASE("a recording holds only what the person did") {
  Sitting sitting(arena_of<DrawnWalk>(), "(do (forth) (back))", {.tick = 10'000});
  sitting.type("t.t..");
  CHECK(sitting.show.recording().ticks == 10'003);
  CHECK(sitting.show.recording().interventions.size() == 1);
  CHECK(sitting.trace().ends_with("10000,back,0\n10001,rest,0\n10002,forth,1\n10003,back,0\n"));
}

TEST_CASE("a terminal of any size keeps the player in view") {
  for (const int width : {1, 2, 20, 80, 300}) {
    for (const int height : {1, 2, 3, 24}) {
      Sitting sitting(arena_of<DrawnWalk>(), "(forth)", {.tick = 77});
      const std::string text = cells_of(sitting.show.screen(false), {width, height}).text();
      CHECK((text.find('@') != std::string::npos) == (height >= 3));
    }
  }
}

}  // namespace
}  // namespace gparcade::view
