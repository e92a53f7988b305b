#pragma once

#include <stdexcept>
#include <string_view>

namespace gparcade {

/// Thrown by a run that was asked to stop, once it has saved. The command line exits with status 130.
struct Interrupted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// From now on, Ctrl-C and SIGTERM ask runs to save and stop, and print the answer at once; it must be a
/// literal. What still breeds or plays half a second later is cancelled. Another signal, two seconds later,
/// exits.
void catch_interrupts(std::string_view answer = "");
/// As Ctrl-C does, but it cancels nothing. With false, work may begin again.
void request_interrupt(bool requested = true);
bool interrupt_requested();

}  // namespace gparcade
