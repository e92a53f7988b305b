#pragma once

#include "experiments/view/insight.hpp"
#include "experiments/view/screen.hpp"

namespace gparcade::view {

/// The text beside the game: its details, the sensors' values, and the program with its path lit.
class Panel {
 public:
  Panel(const Arena& arena, Tree program) : arena_(arena), program_(program) {}

  /// Within this many characters.
  TextLines lines(Size room) const;

  std::vector<std::string> details;
  Insight insight;

 private:
  TextLines sensor_lines(Size room) const;

  const Arena& arena_;
  Tree program_;
};

}  // namespace gparcade::view
