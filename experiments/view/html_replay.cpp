#include "experiments/view/html_replay.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include "experiments/io/json.hpp"
#include "experiments/view/art.hpp"
#include "experiments/view/captions.hpp"
#include "experiments/view/palette.hpp"
#include "experiments/view/playback.hpp"
#include "games/shipped.hpp"

namespace gparcade {

std::span<const EmbeddedFile> embedded_replay_script();

namespace view {
namespace {

/// Every tick is a frame until either of these is reached. The rest of the episode is a time-lapse.
constexpr std::size_t frames_in_full = 3000;
constexpr std::size_t bytes_in_full = 600'000;
constexpr std::size_t most_frames = frames_in_full + 500;
constexpr std::size_t most_bytes = 850'000;
/// It bounds the time that a report takes.
constexpr std::int64_t most_ticks = 1'000'000;

// With `autocomplete`, going Back would restore the slider and not the picture.
constexpr auto page = R"(<div class="replay">
<canvas role="img" aria-label="The replay" style="display:block;max-width:100%;border-radius:4px"></canvas>
<div style="display:flex;gap:.6em;align-items:center;max-width:800px;margin:.5em 0">
<button type="button" style="width:5em">Play</button>
<select aria-label="Speed" autocomplete="off"><option value="0.25">&frac14;&times;<option value="0.5">&frac12;&times;
<option value="1" selected>1&times;<option value="2">2&times;<option value="4">4&times;<option value="16">16&times;</select>
<input type="range" aria-label="Time" autocomplete="off" min="0" value="0" style="flex:1;min-width:0"></div>
<output aria-live="off" style="font-family:monospace;white-space:pre-wrap"></output>
<script type="application/json">{}</script>
<script>{}</script>
</div>
)";

/// A JSON string that cannot end the script element that holds it.
std::string json_string(std::string_view text) {
  std::string json = json_text(Json(text));
  json.pop_back();
  return boost::replace_all_copy(json, "<", "\\u003c");
}

void add_item(std::string& list, std::string_view item) { (list += list.empty() ? "" : ",") += item; }

bool look_alike(const Figure& a, const Figure& b) {
  return a.box == b.box && Looks::look_of(a) == Looks::look_of(b);
}

/// Writes frames in the form that replay.js describes.
class Recorder {
 public:
  void add(std::int64_t tick, Picture picture, const std::string& status) {
    std::erase_if(picture.figures, [](const Figure& figure) { return figure.sprite.pixels.empty(); });
    std::string labels;
    for (const Label& label : picture.labels)
      add_item(labels, fmt::format(R"([{},{},{},"{}"])", json_string(label.text), rounded(label.x),
                                   rounded(label.y), shade_of(label.colour).css()));
    add_item(frames_,
             fmt::format("[{},{},{},{},[{}],[{}]]", tick, rounded(picture.view.x), rounded(picture.view.y),
                         json_string(status), labels, edits_toward(picture.figures)));
    latest_ = std::move(picture);
    ++frame_count;
  }

  std::size_t bytes() const { return frames_.size() + definitions_.size(); }
  std::string json(double pace) const {
    return fmt::format(
        R"({{"width":{},"height":{},"tile":{},"background":"{}","pace":{},"looks":[{}],"frames":[{}]}})",
        latest_.view.width, latest_.view.height, latest_.tile, shade_of(latest_.background).css(), pace,
        definitions_, frames_);
  }

  std::size_t frame_count = 0;

 private:
  /// Games draw in a steady order, so a figure that has stayed is found a short way ahead in the old list.
  std::string edits_toward(const std::vector<Figure>& figures) {
    constexpr std::ptrdiff_t lookahead = 100;
    std::string edits, inserted;
    auto old = latest_.figures.cbegin();
    const auto end = latest_.figures.cend();
    std::size_t at = 0;
    const auto splice = [&](std::ptrdiff_t dropped) {
      if (dropped > 0 || !inserted.empty())
        add_item(edits, fmt::format("[{},{}{}]", 3 * at, 3 * dropped, inserted));
      inserted.clear();
    };
    for (std::size_t i = 0; i < figures.size(); ++i) {
      const Figure& figure = figures[i];
      const auto limit = old + std::min(lookahead, end - old);
      const auto kept =
          std::find_if(old, limit, [&](const Figure& other) { return look_alike(figure, other); });
      if (kept == limit) {
        inserted +=
            fmt::format(",{},{},{}", look_number(figure), rounded(figure.box.x), rounded(figure.box.y));
        continue;
      }
      splice(kept - old);
      old = kept + 1;
      at = i + 1;
    }
    splice(end - old);
    return edits;
  }

  int look_number(const Figure& figure) {
    return looks_.number_of(figure, [&](int /*number*/) {
      const Art art(figure.sprite, figure.facing);
      std::string runs;
      art.for_each_run([&](int x, int y, int length, Colour colour) {
        add_item(runs, fmt::format(R"([{},{},{},"{}"])", x, y, length, shade_of(colour).css()));
      });
      add_item(definitions_, fmt::format("[{},{},{},{},[{}]]", figure.box.width, figure.box.height,
                                         art.width(), art.height(), runs));
    });
  }

  Looks looks_;
  std::string definitions_;
  std::string frames_;
  Picture latest_;
};

std::string record(Playback& playback, double pace) {
  playback.repeat({playback.seed(), most_ticks});
  const std::int64_t length = playback.tick();
  playback.restart(playback.seed());

  Recorder recorder;
  for (;;) {
    const std::size_t bytes_before = recorder.bytes();
    Picture picture = playback.picture();
    const Outcome outcome = playback.session().outcome();
    std::string status = text_of(status_line(outcome, picture, pace));
    if (playback.over()) status += fmt::format("  ({})", outcome.ending);
    recorder.add(playback.tick(), std::move(picture), status);
    if (playback.over() || playback.tick() >= length) return recorder.json(pace);

    std::int64_t stride = 1;
    if (recorder.frame_count > frames_in_full || recorder.bytes() > bytes_in_full) {
      const std::size_t affordable =
          (most_bytes - std::min(recorder.bytes(), most_bytes)) / (recorder.bytes() - bytes_before);
      const auto frames_left =
          std::max<std::int64_t>(std::min(affordable, most_frames - recorder.frame_count), 1);
      stride = (length - playback.tick() + frames_left - 1) / frames_left;
    }
    while (stride-- > 0) playback.step();
  }
}

}  // namespace
}  // namespace view

std::optional<HtmlReplay> html_replay(const Arena& arena, Tree program, Seed seed) {
  view::Playback playback(arena, {.program = program}, seed);
  if (playback.picture().is_blank()) return std::nullopt;
  Controls controls;
  arena.declare_controls(controls);
  std::string html = fmt::format(view::page, view::record(playback, controls.ticks_per_second),
                                 embedded_replay_script().front().text);
  if (html.size() >= 1'000'000) return std::nullopt;
  return HtmlReplay{std::move(html), playback.session().outcome(), playback.over()};
}

}  // namespace gparcade
