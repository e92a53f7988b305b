#pragma once

#include <atomic>
#include <stdexcept>

namespace gparcade {

/// Thrown by breeding and by play once cancellation is requested. What they were making is abandoned.
struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("interrupted") {}
};

namespace detail {
inline std::atomic<bool> cancellation = false;
}

/// Safe in a signal handler. With false, work may begin again.
inline void request_cancellation(bool requested = true) { detail::cancellation = requested; }
inline bool cancellation_requested() { return detail::cancellation.load(std::memory_order_relaxed); }

inline void throw_if_cancelled() {
  if (cancellation_requested()) throw Cancelled();
}

}  // namespace gparcade
