#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "experiments/io/tables.hpp"
#include "experiments/report/axis.hpp"
#include "experiments/report/pen.hpp"

namespace gparcade {

struct ChartPoint {
  double x = 0;
  double y = 0;
};

/// Something that a chart draws, in the units of its data.
struct Mark {
  enum class Form : std::uint8_t {
    line,
    area,  ///< A pale polygon.
    dots,
    block,  ///< A rectangle between two corners.
    rule,   ///< An upright line through the whole plot, at the x of its point.
  };

  Form form = Form::line;
  std::vector<ChartPoint> points;
  Pen pen;
  std::string name;   ///< Its entry in the key, if any.
  std::string tip;    ///< Shown under the pointer.
  std::string label;  ///< Written beside its last point, where there is room.
};

/// Its axes stretch to hold all of its marks.
struct Chart {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Mark> marks;
  std::string key_title;
  double least_row_height = 22;  ///< Of a category on the y axis, in pixels.
  std::vector<TableRow> data;    ///< The numbers that it shows, under a header.

  template <class... Cells>
  void add_data(const Cells&... cells) {
    data.push_back({fmt::format("{}", cells)...});
  }
};

/// The area between two lines.
Mark band_between(std::vector<ChartPoint> low, std::span<const ChartPoint> high, std::string colour);

/// A bar from 0 for each name.
Chart bar_chart(std::string title, const std::string& category, Axis measure,
                const std::vector<std::pair<std::string, double>>& bars);

/// At most this many items, evenly spaced, with the last.
template <class Item>
std::vector<Item> thinned(std::vector<Item> items, std::size_t most) {
  const std::size_t stride = (items.size() + most - 1) / most;
  std::vector<Item> kept;
  for (std::size_t left = items.size(); Item & item : items)
    if (--left % stride == 0) kept.push_back(std::move(item));
  return kept;
}

}  // namespace gparcade
