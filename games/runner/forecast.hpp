#pragma once

#include <vector>

#include "games/runner/timeline.hpp"

namespace gparcade::runner {

/// For a player who is at some height on some tick: how many ticks he lives, that one included.
struct Outlook {
  using Ticks = std::array<std::uint8_t, height_count + 1>;

  Ticks holding{};   ///< If he keeps his height.
  Ticks climbing{};  ///< If he goes up for as long as is best, then keeps his height.
  Ticks diving{};    ///< The same, going down.
  Ticks steering{};  ///< If he makes the best of all moves.
};

/// The outlooks of a stretch of a stage, for the sensors. Thousands of programs play each course, so what
/// they would all have to work out is worked out once.
class Forecast {
 public:
  static constexpr int page_ticks = 2048;

  /// Covers the ticks that follow those of page number `page`.
  Forecast(const Course& course, const Timeline& timeline, int page);

  const Outlook& after(int clock) const { return outlooks_[clock - first_]; }
  /// No outlook is longer. The stage's fastest hazard takes this long from the edge of the view to the
  /// player, so no outlook depends on anything that is out of view.
  int horizon() const { return horizon_; }
  std::size_t bytes() const { return outlooks_.size() * sizeof(Outlook); }

 private:
  int first_;
  int horizon_;
  std::vector<Outlook> outlooks_;
};

}  // namespace gparcade::runner
