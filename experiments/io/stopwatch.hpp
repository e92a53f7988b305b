#pragma once

#include <chrono>

namespace gparcade {

class Stopwatch {
 public:
  explicit Stopwatch(double seconds_already = 0) : already_(seconds_already) {}

  double seconds() const { return already_ + std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  double already_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace gparcade
