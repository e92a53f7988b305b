#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiments/report/axis.hpp"

namespace gparcade {

struct ChartPoint {
  double x = 0;
  double y = 0;
};

/// Something that a chart draws, in the units of its data.
struct Mark {
  enum class Form : std::uint8_t {
    line,
    dashes,
    area,  ///< A pale polygon.
    dots,
    block,  ///< A rectangle between two corners.
  };

  Form form = Form::line;
  std::vector<ChartPoint> points;
  std::string colour;
  std::string name;  ///< Its entry in the key, if any.
  std::string tip;   ///< Shown under the pointer.
};

/// Its axes stretch to hold all of its marks.
struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Mark> marks;
};

std::string as_svg(const Chart& chart);

/// The area between two lines.
Mark band_between(std::vector<ChartPoint> low, std::span<const ChartPoint> high, std::string colour);

constexpr std::size_t series_colours = 10;
/// The first seven are Okabe and Ito's, which colour-blind readers can tell apart. They repeat.
std::string series_colour(std::size_t index);
/// From pale at 0 to dark at 1.
std::string shade(double share);

/// At most this many bytes and an ellipsis, cut between characters.
std::string cut_short(std::string_view text, std::size_t bytes);

}  // namespace gparcade
