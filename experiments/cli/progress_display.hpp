#pragma once

#include "experiments/cli/command.hpp"
#include "experiments/run/run.hpp"

namespace gparcade {

/// Shows a run as it goes: a live bar on a terminal, and a plain line each second in a pipe.
class ProgressDisplay {
 public:
  explicit ProgressDisplay(const Invocation& invocation);
  ~ProgressDisplay() { clear(); }

  void show(const Progress& progress);
  /// Takes the bar off the terminal.
  void clear();

 private:
  void print_leader(const Evolution& evolution);

  bool quiet_;
  bool live_;
  std::FILE* results_;
  bool bar_is_up_ = false;
  std::optional<double> shown_at_;
};

}  // namespace gparcade
