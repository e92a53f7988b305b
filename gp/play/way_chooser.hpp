#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>

namespace gparcade {

/// How programs that are not automata are played. All ways give the same outcomes.
enum class WayToPlay : std::uint8_t { in_lanes, shared, one_by_one };

/// Tests set this, between batches. A game that cannot be played in that way is played one by one.
std::optional<WayToPlay>& forced_way_to_play();

/// Which of two ways is faster depends on the game's costs and on how alike its programs are, so this times
/// both.
class WayChooser {
 public:
  /// Batches of about the same shape are compared with each other.
  struct Shape {
    Shape(std::size_t programs, std::size_t episodes);
    auto operator<=>(const Shape&) const = default;

    int programs_class;
    int episodes_class;
  };

  struct Choice {
    bool in_lanes = true;
    /// For a trial of the way that seems slower: the seconds for a tick above which it is hopeless.
    std::optional<double> hopeless_above;
  };

  Choice choose(Shape shape);
  void note(Shape shape, bool in_lanes, double seconds_for_a_tick);

 private:
  struct Record {
    std::array<double, 2> seconds_for_a_tick{};  ///< The latest, by `in_lanes`; 0 until it is tried.
    int since_trial = 0;                         ///< Batches since the slower way was played.
  };

  std::mutex mutex_;
  std::map<Shape, Record> records_;
};

}  // namespace gparcade
