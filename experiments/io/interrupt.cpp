#include "experiments/io/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>

namespace gparcade {
namespace {

std::atomic<std::time_t> requested_at = 0;

// `timeout` and job schedulers send one signal twice in a row, which must not count as insisting.
void note_interrupt(int /*signal*/) {
  const std::time_t now = std::time(nullptr);
  if (std::time_t first = 0; !requested_at.compare_exchange_strong(first, now) && now - first >= 2)
    std::_Exit(130);
}

}  // namespace

void catch_interrupts() {
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
}

bool interrupt_requested() { return requested_at != 0; }

}  // namespace gparcade
