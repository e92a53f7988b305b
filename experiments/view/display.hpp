#pragma once

#include <memory>
#include <optional>

#include "experiments/view/screen.hpp"

namespace gparcade::view {

/// The key is 0 if the display only needs drawing again.
struct KeyEvent {
  char key = 0;
  bool down = true;
};

/// A terminal or a window. It gives the device back as it was when it is destroyed.
class Display {
 public:
  virtual ~Display() = default;

  /// A terminal reports no key releases, and cannot show motion between ticks.
  virtual bool is_terminal() const = 0;
  virtual void show(const Screen& screen) = 0;
  /// Waits for at most this long.
  virtual std::optional<KeyEvent> next_event(int milliseconds) = 0;
};

/// Each gives null where there is no such device.
std::unique_ptr<Display> open_terminal();
std::unique_ptr<Display> open_window(const std::string& title);

}  // namespace gparcade::view
