#include "experiments/report/chart_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <ranges>

#include "experiments/io/markup.hpp"
#include "experiments/report/excerpt.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

constexpr double plain_height = 240, tallest_plain_row = 66, line_height = 18;
constexpr double pixels_a_tick = 75;
constexpr std::size_t markers_on_a_line = 5;

Range extent(const Chart& chart, double ChartPoint::*coordinate) {
  std::optional<Range> range;
  for (const Mark& mark : chart.marks) {
    if (mark.form == Form::rule && coordinate == &ChartPoint::y) continue;
    for (const ChartPoint& point : mark.points) {
      const double value = point.*coordinate;
      range = range ? Range{std::min(range->low, value), std::max(range->high, value)} : Range{value, value};
    }
  }
  return range.value_or(Range{0, 1});
}

std::string fitted(std::string_view text, double width) {
  std::size_t bytes = std::min(text.size(), static_cast<std::size_t>(width / 4));
  while (bytes > 2 && text_width(both_ends(text, bytes)) > width) --bytes;
  return both_ends(text, bytes);
}

std::string markers_at(std::span<const ChartPoint> points, const Pen& pen) {
  const Marker marker = pen.marker.value_or(Marker{});
  std::string path;
  for (const ChartPoint& point : points)
    path += fmt::format("M{:.1f} {:.1f}{}", point.x, point.y, marker.path);
  return fmt::format("<path d='{0}' fill='{1}' stroke='{1}' stroke-width='{2}'/>\n", path, pen.colour,
                     marker.stroke_width);
}

std::string path_through(std::span<const ChartPoint> points) {
  std::string path = "M";
  for (const ChartPoint& point : points) path += fmt::format("{:.1f} {:.1f} ", point.x, point.y);
  return path;
}

class Painter {
 public:
  Painter(const Chart& chart, double width)
      : chart_(chart),
        width_(width),
        x_(scale_of(chart.x, extent(chart, &ChartPoint::x),
                    static_cast<int>(std::max(width / pixels_a_tick, 5.0)))),
        y_(scale_of(chart.y, extent(chart, &ChartPoint::y))) {
    for (const Tick& tick : y_.ticks)
      left_ = std::max(left_, text_width(tick.text) + (chart.y.label.empty() ? 12 : 30));
    if (left_ > 0.45 * width) {
      left_ = least_left;
      name_height_ = line_height;
    }
    key();
    const auto rows = static_cast<double>(chart.y.names.size());
    if (rows > 0)
      row_height_ = std::max(std::min(plain_height / rows, tallest_plain_row), chart.least_row_height);
    bottom_ = top_ + (rows > 0 ? (row_height_ + name_height_) * rows : plain_height);
    axes();
    for (const Mark& mark : chart.marks) draw(mark);
    // The last marks are the best of a front, so their labels come first.
    for (const Mark& mark : std::views::reverse(chart.marks)) label(mark);
  }

  std::string svg() const {
    return svg_document(width_, bottom_ + 46, chart_.title,
                        "<g stroke-linecap='round' stroke-linejoin='round'>\n" + body_ + "</g>");
  }

 private:
  static constexpr double least_left = 16;

  ChartPoint on_page(ChartPoint point) const {
    const double x = left_ + x_.share(point.x) * (right_ - left_);
    if (chart_.y.names.empty()) return {x, bottom_ - y_.share(point.y) * (bottom_ - top_)};
    return {x, top_ + (point.y + 0.5) * row_height_ + (std::round(point.y) + 1) * name_height_};
  }

  void text(ChartPoint at, std::string_view anchor, std::string_view words, std::string_view more = "") {
    body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'{}>{}</text>\n", at.x, at.y, anchor,
                         more, escaped(words));
  }

  void thin_line(std::string_view path, double opacity) {
    body_ += fmt::format("<path d='{}' stroke='{}' stroke-opacity='{}'/>", path, ink, opacity);
  }

  /// Above the plot, in as many rows as it needs.
  void key() {
    constexpr double sample = 26;
    double x = width_;
    const auto take = [&](double room) {
      if (x + room > width_) {
        x = least_left;
        top_ += line_height;
      }
      x += room + 12;
      return ChartPoint{x - room - 12, top_ - line_height};
    };
    if (!chart_.key_title.empty()) {
      const ChartPoint at = take(text_width(chart_.key_title));
      text({at.x, at.y + 4}, "start", chart_.key_title + ':');
    }
    for (const Mark& mark : chart_.marks) {
      if (mark.name.empty()) continue;
      const std::string name = fitted(mark.name, width_ - 2 * sample - least_left);
      const double length = mark.form == Form::line ? sample : 12;
      const auto [left, y] = take(length + 5 + text_width(name));
      const double right = left + length, middle = left + length / 2;
      switch (mark.form) {
        case Form::line: paint(mark, {{left, y}, {middle, y}, {right, y}}, 1, 2); break;
        case Form::area: paint(mark, {{left, y - 5}, {right, y - 5}, {right, y + 5}, {left, y + 5}}); break;
        case Form::dots: paint(mark, {{middle, y}}); break;
        case Form::block: paint(mark, {{left, y - 5}, {right, y + 5}}); break;
        case Form::rule: paint(mark, {{middle, y - 6}, {middle, y + 6}}); break;
      }
      text({right + 5, y + 4}, "start", name);
    }
  }

  void axes() {
    for (const Tick& tick : y_.ticks) {
      const double y = on_page({0, tick.value}).y;
      thin_line(fmt::format("M{:.1f} {:.1f}H{}", left_, y, right_), 0.1);
      if (name_height_ > 0)
        text({left_, y - row_height_ / 2 - 2}, "start", fitted(tick.text, right_ - left_));
      else
        text({left_ - 7, y + 4}, "end", tick.text);
    }
    for (const Tick& tick : x_.ticks) {
      const double x = on_page({tick.value, 0}).x;
      thin_line(fmt::format("M{:.1f} {:.1f}v4", x, bottom_), 0.5);
      text({x, bottom_ + 17}, "middle", tick.text);
    }
    thin_line(fmt::format("M{:.1f} {:.1f}H{}", left_, bottom_, right_), 0.5);
    const std::string name = fitted(chart_.x.label, width_ - least_left);
    text({std::min((left_ + right_) / 2, width_ - text_width(name) / 2 - 4), bottom_ + 37}, "middle", name);
    text({-(top_ + bottom_) / 2, 14}, "middle", fitted(chart_.y.label, plain_height),
         " transform='rotate(-90)'");
  }

  void draw(const Mark& mark) {
    if (mark.points.empty()) return;
    std::vector<ChartPoint> points = mark.points;
    for (ChartPoint& point : points) point = on_page(point);
    if (mark.form == Form::rule) points = {{points[0].x, top_}, {points[0].x, bottom_}};
    if (!mark.tip.empty()) body_ += fmt::format("<g><title>{}</title>", escaped(mark.tip));
    // Lines take turns, so that their markers show where they run together.
    const std::size_t stride = (points.size() + markers_on_a_line - 1) / markers_on_a_line;
    paint(mark, points, (++marks_drawn_ * 2 % 7) * stride / 7, stride);
    if (!mark.tip.empty()) body_ += "</g>";
  }

  void paint(const Mark& mark, const std::vector<ChartPoint>& points, std::size_t first_marker = 0,
             std::size_t marker_stride = 1) {
    const Pen& pen = mark.pen;
    const ChartPoint first = points.front(), last = points.back();
    if (mark.form == Form::block) {
      body_ += fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>\n",
                           std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x),
                           std::abs(last.y - first.y), pen.colour);
    } else if (mark.form == Form::area) {
      body_ +=
          fmt::format("<path d='{}' fill='{}' fill-opacity='0.17'/>\n", path_through(points), pen.colour);
    } else if (mark.form == Form::dots || points.size() == 1) {
      body_ += markers_at(points, pen);
    } else {
      body_ +=
          fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='1.6' stroke-dasharray='{}'/>\n",
                      path_through(points), pen.colour, pen.dashes);
      std::vector<ChartPoint> marked;
      for (std::size_t i = first_marker; i < points.size(); i += marker_stride) marked.push_back(points[i]);
      if (pen.marker) body_ += markers_at(marked, pen);
    }
  }

  /// On the right of its point, or else on the left, unless both places are taken.
  void label(const Mark& mark) {
    if (mark.label.empty()) return;
    const ChartPoint at = on_page(mark.points.back());
    const double length = text_width(mark.label);
    for (const Box box : {Box{at.x + 5, at.y + 13, length}, Box{at.x - 5 - length, at.y - 5, length}}) {
      const auto overlaps = [&](const Box& other) {
        return std::abs(box.baseline - other.baseline) < 12 && box.left < other.left + other.length + 4 &&
               other.left < box.left + length + 4;
      };
      if (box.left < left_ || box.left + length > width_ || box.baseline > bottom_ ||
          std::ranges::any_of(labels_, overlaps))
        continue;
      labels_.push_back(box);
      return text({box.left, box.baseline}, "start", mark.label);
    }
  }

  struct Box {
    double left = 0;
    double baseline = 0;
    double length = 0;
  };

  const Chart& chart_;
  double width_;
  Scale x_;
  Scale y_;
  double left_ = least_left;
  double right_ = width_ - 18;
  double top_ = 14;
  double bottom_ = 0;
  double row_height_ = 0;
  double name_height_ = 0;  ///< Names that are too long to stand beside their rows stand above them.
  std::size_t marks_drawn_ = 0;
  std::vector<Box> labels_;
  std::string body_;
};

}  // namespace

std::string as_svg(const Chart& chart, double width) { return Painter(chart, width).svg(); }

}  // namespace gparcade
