#include "experiments/view/viewer.hpp"

#include <chrono>
#include <csignal>
#include <utility>

#include "experiments/io/interrupt.hpp"

namespace gparcade::view {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::microseconds frame_time{1'000'000 / 60};
/// After a longer stall the game slows down, and does not leap ahead.
constexpr double longest_frame_seconds = 0.25;

}  // namespace

std::unique_ptr<Display> open_display(const std::string& title, bool text) {
  catch_interrupts();
  std::signal(SIGHUP, [](int /*signal*/) { std::raise(SIGTERM); });
  std::unique_ptr<Display> display = text ? nullptr : open_window(title);
  return display ? std::move(display) : open_terminal();
}

void present(Show& show, Display& display) {
  const bool smooth = !display.is_terminal();
  bool is_stale = true;
  for (Clock::time_point began = Clock::now(); !show.has_quit() && !interrupt_requested();) {
    if (is_stale) display.show(show.screen(smooth));
    is_stale = smooth && show.is_gliding();

    const auto milliseconds_left = [&] {
      const auto left =
          std::chrono::duration_cast<std::chrono::milliseconds>(began + frame_time - Clock::now());
      return std::max(static_cast<int>(left.count()), 0);
    };
    while (const std::optional<KeyEvent> event = display.next_event(milliseconds_left())) {
      event->down ? show.press(event->key) : show.release(event->key);
      is_stale = true;
      if (show.has_quit()) break;
    }
    const Clock::time_point ended = Clock::now();
    const std::chrono::duration<double> passed = ended - std::exchange(began, ended);
    if (!show.has_quit()) is_stale |= show.pass(std::min(passed.count(), longest_frame_seconds));
  }
}

}  // namespace gparcade::view
