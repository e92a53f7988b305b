#pragma once

#include <stdexcept>

namespace gparcade {

/// Thrown by a run that was asked to stop, once it has saved. The command line exits with status 130.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// From now on, Ctrl-C and SIGTERM ask runs to save and stop. Another, two seconds later, exits at once.
void catch_interrupts();
bool interrupt_requested();

}  // namespace gparcade
