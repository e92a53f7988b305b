#pragma once

#include <vector>

#include "gp/compile/code.hpp"

namespace gparcade {

/// Runs compiled code through one episode. A copy goes on from the same point. It must not outlive the code.
class Controller {
 public:
  explicit Controller(const Code& code);

  /// Runs on from the last action to the next.
  Action operator()(Moment& now);

  /// The positions of the nodes that ran in the last decision, if the code was compiled with tracing.
  const std::vector<int>& trace() const { return trace_; }
  /// The value of each candidate in the last decision; none unless a rating tree chose among several.
  std::span<const float> ratings() const { return {ratings_.data(), rated_}; }

 private:
  struct Answer {
    std::int64_t decision = 0;
    bool holds = false;
  };
  struct Counter {
    int left = 0;
    std::int64_t round_began = 0;
  };

  bool read(const Primitive& sensor, Moment& now);
  bool test(int call, Moment& now);
  bool repeats_again(Counter& counter) const;
  Action rate(const Formula& formula, Moment& now);
  float value(const Formula& formula, Moment& now);
  template <int quads>
  const Register& compute(const Formula& formula, const Candidates& candidates, Moment& now);

  const Code* code_;
  std::vector<Register> registers_;
  std::vector<float> cells_;
  std::vector<Answer> answers_;
  std::vector<Counter> counters_;
  std::vector<int> trace_;
  std::array<float, max_candidates> ratings_{};
  std::size_t rated_ = 0;
  int resume_at_ = 0;
  int elapsed_ = 0;
  std::int64_t decision_ = 0;
  std::int64_t read_at_ = 0;
  std::uint32_t readings_ = 0;
};

}  // namespace gparcade
