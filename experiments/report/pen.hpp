#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace gparcade {

/// The colour of text, which follows the reader's dark mode.
constexpr auto ink = "currentColor";

/// What is drawn at a point.
struct Marker {
  const char* path = "h0";  ///< From its centre. A line of no length with round ends is a dot.
  double stroke_width = 5.5;
};
constexpr Marker cross_marker{"m-3-3l6 6m0-6l-6 6", 1.5};

struct Pen {
  std::string colour;
  const char* dashes = "none";
  std::optional<Marker> marker;  ///< A line that has one shows it at a few of its points.
};

/// Series differ in dashes and markers too, so that they can be told apart in grey.
Pen series_pen(std::size_t index);

constexpr std::size_t series_colours = 10;
/// The first seven are Okabe and Ito's, which colour-blind readers can tell apart. They repeat.
std::string series_colour(std::size_t index);

/// From pale at 0 to dark at 1.
std::string shade(double share);

}  // namespace gparcade
