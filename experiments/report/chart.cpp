#include "experiments/report/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "experiments/io/markup.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

constexpr double width = 560, plain_height = 240, row_height = 22, key_row_height = 18;
constexpr std::size_t longest_name = 40;
constexpr auto faint_ink = "#52606d";

Range extent(const Chart& chart, double ChartPoint::*coordinate) {
  std::optional<Range> range;
  for (const Mark& mark : chart.marks) {
    for (const ChartPoint& point : mark.points) {
      const double value = point.*coordinate;
      range = range ? Range{std::min(range->low, value), std::max(range->high, value)} : Range{value, value};
    }
  }
  return range.value_or(Range{0, 1});
}

class Painter {
 public:
  explicit Painter(const Chart& chart)
      : chart_(chart),
        x_(scale_of(chart.x, extent(chart, &ChartPoint::x))),
        y_(scale_of(chart.y, extent(chart, &ChartPoint::y))) {
    for (Tick& tick : y_.ticks) {
      tick.text = cut_short(tick.text, longest_name);
      left_ = std::max(left_, 1.1 * text_width(tick.text) + (chart.y.label.empty() ? 16 : 36));
    }
    key();
    const auto rows = static_cast<double>(chart.y.names.size());
    bottom_ = top_ +
              (rows == 0 ? plain_height : std::clamp(plain_height / rows, row_height, 3 * row_height) * rows);
    axes();
    for (const Mark& mark : chart.marks) draw(mark);
  }

  std::string svg() const { return svg_document(width, bottom_ + 46, chart_.title, body_); }

 private:
  ChartPoint on_page(ChartPoint point) const {
    const double down = chart_.y.names.empty() ? 1 - y_.share(point.y) : y_.share(point.y);
    return {left_ + x_.share(point.x) * (right_ - left_), top_ + down * (bottom_ - top_)};
  }

  void text(ChartPoint at, std::string_view anchor, std::string_view words, std::string_view more = "") {
    body_ += fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}' fill='{}'{}>{}</text>\n", at.x, at.y,
                         anchor, faint_ink, more, escaped(words));
  }

  /// Above the plot, in as many rows as it needs.
  void key() {
    const double first = std::min(left_, 60.0);
    double x = width;
    for (const Mark& mark : chart_.marks) {
      if (mark.name.empty()) continue;
      const std::string name = cut_short(mark.name, longest_name);
      if (x + 22 + text_width(name) > right_) {
        x = first;
        top_ += key_row_height;
      }
      const double y = top_ - 18, half = mark.form == Form::area || mark.form == Form::block ? 5 : 0;
      paint(
          mark,
          mark.form == Form::dots ? std::vector<ChartPoint>{{x + 8, y}}
          : mark.form == Form::area
              ? std::vector<ChartPoint>{{x, y - half}, {x + 16, y - half}, {x + 16, y + half}, {x, y + half}}
              : std::vector<ChartPoint>{{x, y - half}, {x + 16, y + half}});
      text({x + 21, y + 4}, "start", name);
      x += 38 + text_width(name);
    }
  }

  void axes() {
    for (const Tick& tick : y_.ticks) {
      const double y = on_page({0, tick.value}).y;
      body_ += fmt::format("<path d='M{:.1f} {:.1f}H{}' stroke='#e9edf2'/>", left_, y, right_);
      text({left_ - 7, y + 4}, "end", tick.text);
    }
    for (const Tick& tick : x_.ticks) {
      const double x = on_page({tick.value, 0}).x;
      body_ += fmt::format("<path d='M{:.1f} {}v4' stroke='#9aa5b1'/>", x, bottom_);
      text({x, bottom_ + 17}, "middle", tick.text);
    }
    body_ += fmt::format("<path d='M{:.1f} {}H{}' stroke='#9aa5b1'/>", left_, bottom_, right_);
    text({(left_ + right_) / 2, bottom_ + 37}, "middle", chart_.x.label);
    text({-(top_ + bottom_) / 2, 17}, "middle", chart_.y.label, " transform='rotate(-90)'");
  }

  void draw(const Mark& mark) {
    std::vector<ChartPoint> points = mark.points;
    for (ChartPoint& point : points) point = on_page(point);
    if (!mark.tip.empty()) body_ += fmt::format("<g><title>{}</title>", escaped(mark.tip));
    if (!points.empty()) paint(mark, points);
    if (!mark.tip.empty()) body_ += "</g>";
  }

  void paint(const Mark& mark, const std::vector<ChartPoint>& points) {
    const ChartPoint first = points.front(), last = points.back();
    if (mark.form == Form::block) {
      body_ += fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>\n",
                           std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x),
                           std::abs(last.y - first.y), mark.colour);
      return;
    }
    // A dot is a line of no length with round ends.
    const bool dots = mark.form == Form::dots || points.size() == 1;
    std::string path = dots ? "" : "M";
    for (const ChartPoint& point : points)
      path += dots ? fmt::format("M{:.1f} {:.1f}h0", point.x, point.y)
                   : fmt::format("{:.1f} {:.1f} ", point.x, point.y);
    if (mark.form == Form::area)
      body_ += fmt::format("<path d='{}' fill='{}' fill-opacity='0.17'/>\n", path, mark.colour);
    else
      body_ += fmt::format(
          "<path d='{}' fill='none' stroke='{}' stroke-width='{}' stroke-linecap='round' "
          "stroke-linejoin='round'{}/>\n",
          path, mark.colour, dots ? 5.5 : 1.6, mark.form == Form::dashes ? " stroke-dasharray='4 4'" : "");
  }

  const Chart& chart_;
  Scale x_;
  Scale y_;
  double left_ = 56;
  double right_ = width - 20;
  double top_ = 14;
  double bottom_ = 0;
  std::string body_;
};

}  // namespace

std::string as_svg(const Chart& chart) { return Painter(chart).svg(); }

Mark band_between(std::vector<ChartPoint> low, std::span<const ChartPoint> high, std::string colour) {
  low.insert(low.end(), high.rbegin(), high.rend());
  return {Form::area, std::move(low), std::move(colour)};
}

std::string series_colour(std::size_t index) {
  constexpr std::array<const char*, series_colours> colours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                               "#e69f00", "#56b4e9", "#000000", "#7b4fb5",
                                                               "#8c6d31", "#7f8c9a"};
  return colours[index % colours.size()];
}

std::string shade(double share) {
  using Colour = std::array<double, 3>;
  constexpr std::array<Colour, 3> stops = {{{240, 247, 214}, {70, 175, 185}, {20, 42, 110}}};
  const double along = 2 * std::clamp(share, 0.0, 1.0);
  const int from = along < 1 ? 0 : 1;
  std::string colour = "#";
  for (int channel = 0; channel < 3; ++channel)
    colour += fmt::format(
        "{:02x}", static_cast<int>(std::lerp(stops[from][channel], stops[from + 1][channel], along - from)));
  return colour;
}

std::string cut_short(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && (text[bytes] & 0xC0) == 0x80) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

}  // namespace gparcade
