#include <gif_lib.h>

#include <nlohmann/json.hpp>

#include "experiments/view/cells.hpp"
#include "experiments/view/gif.hpp"
#include "experiments/view/html_replay.hpp"
#include "experiments/view/motion.hpp"
#include "experiments/view/painter.hpp"
#include "experiments/view/palette.hpp"
#include "games/registry.hpp"
#include "tests/experiments/view/toys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::view {
namespace {

using namespace test;

std::string letters_of(const Canvas& canvas) {
  std::string letters;
  for (const std::uint8_t pixel : canvas.pixels()) letters += static_cast<char>(palette()[pixel].colour);
  return letters;
}

bool is_well_formed(const Sprite& sprite) {
  for (int i = 0; i < std::ssize(sprite.pixels); ++i) {
    const char letter = sprite.pixels[i];
    const bool is_colour =
        letter == '#' || letter == '.' || shade_of(Colour{letter}).colour == Colour{letter};
    if (!(i % (sprite.columns() + 1) == sprite.columns() ? letter == ' ' : is_colour)) return false;
  }
  return (sprite.pixels.size() + 1) % (sprite.columns() + 1) == 0;
}

nlohmann::json replay_data(const std::string& html) {
  const std::size_t begin = html.find("{\"width\"");
  return nlohmann::json::parse(html.substr(begin, html.find("</script>") - begin));
}

TEST_CASE("sprites are inked, turned, stretched and clipped") {
  const auto drawn = [](Facing facing, Area area) {
    Canvas canvas({2, 2});
    canvas.draw({"r# b.", "", Colour::green}, facing, area);
    return letters_of(canvas);
  };
  CHECK(drawn(Facing::right, {0, 0, 2, 2}) == "rgbk");
  CHECK(drawn(Facing::left, {0, 0, 2, 2}) == "grkb");
  CHECK(drawn(Facing::up, {0, 0, 2, 2}) == "gkrb");
  CHECK(drawn(Facing::down, {0, 0, 2, 2}) == "rbgk");
  CHECK(drawn(Facing::right, {-2, 0, 4, 4}) == "gggg");
}

TEST_CASE("figures glide from the nearest of their group, but not from afar") {
  const auto row_of = [](std::initializer_list<std::pair<float, int>> figures) {
    Picture picture;
    for (const auto& [x, group] : figures)
      picture.figures.push_back({{}, {x, 0, 16, 16}, Facing::right, group});
    return picture;
  };
  const Picture between = in_between(row_of({{0, 1}, {32, 1}, {16, 2}, {0, 0}}),
                                     row_of({{16, 1}, {32, 1}, {160, 2}, {16, 0}}), 0.25F);
  std::vector<float> places;
  places.reserve(between.figures.size());
  for (const Figure& figure : between.figures) places.push_back(figure.box.x);
  CHECK(places == std::vector<float>{4, 32, 160, 16});
}

TEST_CASE("every game draws well-formed pictures, and being watched does not change it") {
  for (const GameEntry& entry : built_in_games()) {
    INFO(entry.name);
    Settings options;
    const std::unique_ptr<Arena> arena = entry.open(options);
    Controls controls;
    arena->declare_controls(controls);
    Show watched(*arena, {}, {.seed = 3}, true);
    Random random(1);
    for (int tick = 0; tick < 150; ++tick) {
      watched.press(random.pick(controls.buttons).key);
      watched.press('.');
      const Picture picture = watched.screen(true).picture;
      REQUIRE(picture.is_near_view(picture.focus));
      REQUIRE(std::all_of(picture.figures.begin(), picture.figures.end(),
                          [](const Figure& figure) { return is_well_formed(figure.sprite); }));
    }
    for (const Size size : {Size{1, 1}, Size{30, 400}, Size{640, 480}})
      CHECK(paint(watched.screen(true), size).size() == size);

    const std::unique_ptr<Session> unwatched = arena->begin(3);
    for (const Intervention& by_hand : watched.recording().interventions) unwatched->step(by_hand.action);
    CHECK(unwatched->trace_row() == watched.playback().session().trace_row());
  }
}

TEST_CASE("a GIF decodes to the last screen that was painted") {
  const Arena& arena = arena_of<DrawnWalk>();
  const Program program = program_in(arena, "(forth)");
  Show show(arena, {"", program}, {.seed = 20}, false);
  const Size size{400, 40};
  const ScratchFolder folder;
  std::string bytes;
  write_gif(show, {.seconds = 1, .size = size}, [&](std::string_view more) { bytes += more; });
  const auto path = folder.write("walk.gif", bytes);

  GifFileType* gif = DGifOpenFileName(path.c_str(), nullptr);
  REQUIRE(gif != nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  CHECK(gif->ImageCount == 25);
  std::vector<std::uint8_t> pixels(size.width * size.height);
  for (int frame = 0; frame < gif->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif, frame, &control);
    const GifImageDesc& area = gif->SavedImages[frame].ImageDesc;
    for (int i = 0; i < area.Width * area.Height; ++i)
      if (const GifByteType pixel = gif->SavedImages[frame].RasterBits[i]; pixel != control.TransparentColor)
        pixels[(area.Top + i / area.Width) * size.width + area.Left + i % area.Width] = pixel;
  }
  DGifCloseFile(gif, nullptr);

  Screen last = show.screen(true);
  last.footer.clear();
  last.panel = nullptr;
  CHECK((pixels == paint(last, size).pixels()));
}

TEST_CASE("the replay's frames rebuild the pictures, and a long episode ends as a time-lapse") {
  const Arena& arena = arena_of<DrawnWalk>();
  const std::string html = html_replay(arena, program_in(arena, "(do (forth) (back))"), 4)->markup;
  CHECK(html.size() < 1'000'000);
  const nlohmann::json frames = replay_data(html)["frames"];
  CHECK(frames[2999][0] == 2999);
  CHECK(frames.back()[0] == 20'000);
  CHECK_THAT(frames[0][3].get<std::string>(), contains("Name </script>"));

  std::vector<int> figures;
  for (const nlohmann::json& frame : frames) {
    for (const std::vector<int> edit : frame[5]) {
      const auto at = figures.erase(figures.begin() + edit[0], figures.begin() + edit[0] + edit[1]);
      figures.insert(at, edit.begin() + 2, edit.end());
    }
    REQUIRE(figures == std::vector{0, 16 * (4 + frame[0].get<int>() % 2), 0});
  }
}

TEST_CASE("a game without a picture has no replay") {
  CHECK(!html_replay(arena_of<Walk>(), program_in(arena_of<Walk>(), "(forth)"), 1));
}

TEST_CASE("the replay of an endless episode is cut short") {
  struct Endless : DrawnWalk {
    bool step(State& /*state*/, Action /*move*/) const { return true; }
  };
  const HtmlReplay replay = *html_replay(arena_of<Endless>(), program_in(arena_of<Endless>(), "(rest)"), 1);
  CHECK(!replay.is_whole);
  CHECK(replay_data(replay.markup)["frames"].back()[0] == replay.outcome.ticks);
}

}  // namespace
}  // namespace gparcade::view
