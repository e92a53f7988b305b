#pragma once

#include <array>
#include <cstdint>

namespace gparcade {

/// How one episode went.
struct Outcome {
  double score = 0;        ///< The game's own score, which results report.
  double fitness = score;  ///< What evolution maximises.
  bool won = false;
  const char* ending = won ? "won" : "ended";  ///< A string literal: "won", or the cause of the end.
  std::array<float, 2> behaviour{};            ///< The measures that `Table::behaviour` names.
  std::int64_t ticks = 0;                      ///< The engine counts these.
  std::int64_t skipped = 0;  ///< Those of the ticks whose end was known without stepping them.
};

}  // namespace gparcade
