#include "experiments/inspect/tree_svg.hpp"

#include <fmt/core.h>

#include <array>

#include "experiments/inspect/tidy_layout.hpp"
#include "experiments/io/markup.hpp"

namespace gparcade {
namespace {

constexpr double margin = 12, gap = 8, padding = 7, box_height = 22, level_height = 52;
constexpr double key_width = 480, key_height = 34;

std::string heat_key() {
  std::string key = fmt::format("<text x='{}' y='25' fill='#52606d'>Share of decisions</text>\n", margin);
  for (double x = 132; const HeatStep& step : heat_steps) {
    key += fmt::format(
        "<rect x='{}' y='12' width='41' height='18' fill='{}'/>"
        "<text x='{}' y='25' font-size='11' text-anchor='middle'>{}</text>\n",
        x, step.colour, x + 20.5, escaped(step.label));
    x += 42;
  }
  return key;
}

struct Spot {
  double x = 0;  ///< Of the centre.
  double y = 0;  ///< Of the top.
};

std::string edge(Spot parent, Spot child, const NodeBox& box) {
  const double top = parent.y + box_height, bend = top + 11;
  std::string drawn = fmt::format("<path d='M{:.0f} {}V{}H{:.0f}V{}' fill='none' stroke='#9aa5b1'/>",
                                  parent.x, top, bend, child.x, child.y);
  if (!box.role.empty())
    drawn += fmt::format("<text x='{:.0f}' y='{}' font-size='10' fill='#616e7c'>{}</text>", child.x + 4,
                         child.y - 5, escaped(box.role));
  return drawn;
}

std::string framed(Spot spot, double width, const NodeBox& box) {
  const std::string tip = box.runs.empty() ? "" : fmt::format("<title>runs: {}</title>", escaped(box.runs));
  return fmt::format(
      "<g>{}<rect x='{:.0f}' y='{}' width='{:.0f}' height='{}' rx='5' fill='{}' stroke='#9aa5b1'/>"
      "<text x='{:.0f}' y='{}' text-anchor='middle' fill='{}'>{}</text></g>\n",
      tip, spot.x - width / 2, spot.y, width, box_height, box.fill, spot.x, spot.y + 15, box.ink,
      escaped(box.label));
}

}  // namespace

std::string as_svg(const Diagram& diagram) {
  std::vector<LayoutNode> nodes;
  nodes.reserve(diagram.boxes.size());
  for (const NodeBox& box : diagram.boxes) nodes.push_back({box.parent, text_width(box.label) + 2 * padding});
  const std::vector<double> x = tidy_layout(nodes, gap);
  const double top = margin + (diagram.has_heat ? key_height : 0);
  const auto spot = [&](std::size_t i) {
    return Spot{margin + x[i], top + diagram.boxes[i].depth * level_height};
  };

  std::string body = diagram.has_heat ? heat_key() : "";
  double width = diagram.has_heat ? key_width : 0, height = 0;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const NodeBox& box = diagram.boxes[i];
    if (box.parent >= 0) body += edge(spot(box.parent), spot(i), box);
    body += framed(spot(i), nodes[i].width, box);
    width = std::max(width, spot(i).x + std::max(nodes[i].width / 2, text_width(box.role)) + margin);
    height = std::max(height, spot(i).y + box_height + margin);
  }
  return svg_document(width, height, "The program as a tree", body);
}

}  // namespace gparcade
