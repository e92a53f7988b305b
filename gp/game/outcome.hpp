#pragma once

#include <array>
#include <cstdint>

namespace gparcade {

constexpr int max_measures = 16;

/// True or false, as the game says. A game that never says cannot be won.
struct WinVerdict {
  WinVerdict() = default;
  WinVerdict(bool yes) : won(yes), given(true) {}
  operator bool() const { return won; }

  bool won = false;
  bool given = false;
};

/// How one episode went.
struct Outcome {
  double score = 0;        ///< The game's own score, which results report.
  double fitness = score;  ///< What evolution maximises.
  WinVerdict won{};
  const char* ending = won ? "won" : "ended";  ///< A string literal: "won", or the cause of the end.
  std::array<float, 2> behaviour{};            ///< The numbers that `Table::behaviour` names.
  std::array<float, max_measures> measures{};  ///< Those that `Table::measure` names.
  std::int64_t ticks = 0;                      ///< The engine counts these.
  std::int64_t skipped = 0;  ///< Those of the ticks whose end was known without stepping them.
  std::int64_t shared = 0;   ///< Those that were stepped for another program. It may depend on the threads.
};

}  // namespace gparcade
