#include "experiments/io/interrupt.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <tuple>

#include "gp/support/cancellation.hpp"

namespace gparcade {
namespace {

/// A generation that ends within this is kept, and need not be repeated.
constexpr itimerval grace{.it_value = {.tv_usec = 500'000}};

std::atomic<std::time_t> requested_at = 0;
std::string_view first_answer;

// `timeout` and job schedulers send one signal twice in a row, which must not count as insisting.
void note_interrupt(int /*signal*/) {
  const std::time_t now = std::time(nullptr);
  if (std::time_t first = 0; !requested_at.compare_exchange_strong(first, now)) {
    if (now - first >= 2) std::_Exit(130);
    return;
  }
  setitimer(ITIMER_REAL, &grace, nullptr);
  std::ignore = write(STDERR_FILENO, first_answer.data(), first_answer.size());
}

}  // namespace

void catch_interrupts(std::string_view answer) {
  first_answer = answer;
  std::signal(SIGALRM, [](int /*signal*/) { request_cancellation(); });
  std::signal(SIGINT, note_interrupt);
  std::signal(SIGTERM, note_interrupt);
}

void request_interrupt(bool requested) { requested_at = requested ? std::time(nullptr) : 0; }

bool interrupt_requested() { return requested_at != 0 || cancellation_requested(); }

}  // namespace gparcade
