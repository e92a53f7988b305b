#pragma once

#include "experiments/view/display.hpp"
#include "experiments/view/show.hpp"

namespace gparcade::view {

/// A window, or with `text` or no desktop the terminal. Null if there is neither.
std::unique_ptr<Display> open_display(const std::string& title, bool text);

/// Runs the show until the person quits or a signal asks for an interrupt.
void present(Show& show, Display& display);

}  // namespace gparcade::view
