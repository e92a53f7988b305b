#include "experiments/cli/viewing.hpp"

#include <fmt/format.h>

#include "experiments/io/interrupt.hpp"
#include "experiments/io/json.hpp"
#include "experiments/view/trace.hpp"
#include "experiments/view/viewer.hpp"

namespace gparcade {
namespace {

void save_recording(const Invocation& invocation, const view::Show& show, Replacement& file) {
  const view::Recording recording = show.recording();
  std::string message = "nothing was played, so nothing is recorded";
  if (recording.ticks > 0) {
    view::Playback again(show.playback().arena(), show.performer(), recording.seed);
    view::write_trace(again, recording, [&](std::string_view piece) { file.write(piece); });
    file.commit();
    message = fmt::format("recorded {} ticks in {}; replay them with --seed {}", recording.ticks,
                          *invocation.text("record"), recording.seed);
  }
  if (recording.cut_short)
    message += "\nwarning: the recording ends where a debugging key or a restart changed the game";
  if (!invocation.quiet() || recording.cut_short) fmt::print(stderr, "{}\n", message);
}

void print_standing(const Invocation& invocation, const view::Playback& playback) {
  const Outcome outcome = playback.session().outcome();
  const char* const ending = playback.over() ? outcome.ending : "unfinished";
  if (!invocation.json())
    return fmt::print("seed {}, tick {}, score {}, {}\n", playback.seed(), outcome.ticks, outcome.score,
                      ending);
  fmt::print("{}", json_text({{"seed", playback.seed()},
                              {"ticks", outcome.ticks},
                              {"score", outcome.score},
                              {"won", bool{outcome.won}},
                              {"ending", ending}}));
}

void record_unseen(const Invocation& invocation, view::Playback playback, Replacement& file) {
  view::write_trace(playback, {playback.seed()}, [&](std::string_view piece) {
    if (interrupt_requested()) throw Interrupted("interrupted; nothing is recorded");
    file.write(piece);
  });
  file.commit();
  print_standing(invocation, playback);
}

}  // namespace

std::vector<Option> viewing_options(std::vector<Option> own) {
  own.insert(own.begin(), {{"seed", "N", "the episode", "1"},
                           {"text", "", "in the terminal, even where there is a display"},
                           {"speed", "X", "a multiple of the game's pace", "1"},
                           {"record", "FILE.csv", "writes the game for `replay`"}});
  return own;
}

view::Opening opening_of(const Invocation& invocation) {
  return {.seed = invocation.seed(), .speed = invocation.number("speed", view::speeds)};
}

void claim_recording(const Invocation& invocation, Outputs& outputs) {
  if (invocation.has("record")) outputs.claim(*invocation.text("record"), output_kind::trace, "--record");
}

std::unique_ptr<Replacement> output_file(const Invocation& invocation, const std::string& option) {
  if (!invocation.has(option)) return nullptr;
  const std::filesystem::path path = *invocation.text(option);
  try {
    if (exists(path) && !is_regular_file(path))
      throw InputError({"--" + option}, in_quotes(path.string()) + " is not a file");
    return std::make_unique<Replacement>(path);
  } catch (const std::system_error& error) {
    throw InputError({path}, "cannot write this file: " + error.code().message());
  }
}

void view_episode(const Invocation& invocation, const Arena& arena, const view::Performer& performer,
                  const view::Opening& opening) {
  const std::unique_ptr<Replacement> record = output_file(invocation, "record");
  std::unique_ptr<view::Display> display =
      view::open_display("gparcade: " + arena.name, invocation.has("text"));
  if (!display && record && performer.exists())
    return record_unseen(invocation, {arena, performer, opening.seed}, *record);
  if (!display)
    throw InputError(fmt::format(
        "there is {} to show the game on; `watch --gif FILE`, `watch --trace` and `preview` need none",
        invocation.has("text") ? "no terminal" : "neither a display nor a terminal"));
  view::Show show(arena, performer, opening, display->is_terminal());
  view::present(show, *display);
  display.reset();
  report_episode(invocation, show, record.get());
  if (interrupt_requested()) throw Interrupted("interrupted");
}

void report_episode(const Invocation& invocation, const view::Show& show, Replacement* record) {
  if (record != nullptr) save_recording(invocation, show, *record);
  print_standing(invocation, show.playback());
}

}  // namespace gparcade
