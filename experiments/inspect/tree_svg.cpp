#include "experiments/inspect/tree_svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "experiments/inspect/tidy_tree.hpp"
#include "experiments/io/markup.hpp"
#include "experiments/statistics/figures.hpp"

namespace gparcade {
namespace {

constexpr double margin = 12, gap = 8, padding = 7, line_height = 13, edge_height = 32;
constexpr double swatch_width = 38, key_height = 52;
constexpr std::array key_shares{0.0, 0.01, 0.05, 0.15, 0.3, 0.5, 0.75, 1.0};
constexpr double key_width = swatch_width * key_shares.size();

std::string heat_key(double left) {
  std::string key = fmt::format("<text x='{:.0f}' y='20'>Share of decisions</text>\n", left);
  for (const double share : key_shares) {
    const Heat heat(share);
    key += fmt::format(
        "<rect x='{:.0f}' y='26' width='{}' height='18' fill='{}'/>"
        "<text x='{:.0f}' y='39' font-size='11' text-anchor='middle' fill='{}'>{}</text>\n",
        left, swatch_width - 1, heat.fill, left + swatch_width / 2, heat.ink,
        share == 0 ? "never" : whole_percent(share));
    left += swatch_width;
  }
  return key;
}

struct Spot {
  double x = 0;  ///< Of the centre.
  double y = 0;  ///< Of the top.
};

/// Its role, and its share where that is not its parent's.
std::string edge_label(const Diagram& diagram, const NodeBox& box) {
  if (box.parent < 0 || box.share == diagram.boxes[box.parent].share) return box.role;
  return (box.role.empty() ? "" : box.role + ' ') + whole_percent(box.share);
}

std::string edge(Spot from, Spot to, double share, std::string_view label) {
  const double width = 1 + 5 * std::min(share, 1.0);
  std::string drawn =
      fmt::format("<path d='M{:.0f} {}v11H{:.0f}V{}' fill='none' stroke='#9aa5b1' stroke-width='{:.1f}'/>",
                  from.x, from.y, to.x, to.y, width);
  if (!label.empty())
    drawn += fmt::format("<text x='{:.0f}' y='{}' font-size='11'>{}</text>", to.x + 3 + width / 2, to.y - 4,
                         escaped(label));
  return drawn;
}

std::string framed(Spot spot, double width, double height, const NodeBox& box) {
  std::string drawn = box.runs.empty() ? "<g>" : fmt::format("<g><title>used: {}</title>", escaped(box.runs));
  drawn +=
      fmt::format("<rect x='{:.0f}' y='{}' width='{:.0f}' height='{}' rx='5' fill='{}' stroke='#9aa5b1'/>",
                  spot.x - width / 2, spot.y, width, height, box.fill);
  double baseline = spot.y + height / 2 + 4 - (box.values.empty() ? 0 : line_height / 2);
  for (const std::string& line : {box.label, box.values}) {
    if (line.empty()) continue;
    drawn += fmt::format("<text x='{:.0f}' y='{}' text-anchor='middle' fill='{}'>{}</text>", spot.x, baseline,
                         box.ink, escaped(line));
    baseline += line_height;
  }
  return drawn + "</g>\n";
}

}  // namespace

std::string as_svg(const Diagram& diagram) {
  const std::vector<NodeBox>& boxes = diagram.boxes;
  const auto width_of = [](const NodeBox& box) {
    return std::max(text_width(box.label), text_width(box.values)) + 2 * padding;
  };
  std::vector<SizedNode> nodes;
  nodes.reserve(boxes.size());
  // The label of its edge reaches to the right from its centre.
  for (const NodeBox& box : boxes)
    nodes.push_back({box.parent, std::max(width_of(box), 1.4 * text_width(edge_label(diagram, box)))});
  const std::vector<double> x = tidy_tree(nodes, gap);
  const bool has_values = std::ranges::any_of(boxes, [](const NodeBox& box) { return !box.values.empty(); });
  const double box_height = has_values ? 22 + line_height : 22;
  // The key stands over the root, where a reader of a large tree begins.
  const double left = margin + (diagram.has_heat ? std::max(key_width / 2 - x[0], 0.0) : 0);
  const double top = margin + (diagram.has_heat ? key_height : 0);
  const auto spot = [&](std::size_t i) {
    return Spot{left + x[i], top + boxes[i].depth * (box_height + edge_height)};
  };

  std::string body = diagram.has_heat ? heat_key(spot(0).x - key_width / 2) : "";
  double width = diagram.has_heat ? spot(0).x + key_width / 2 + margin : 0, height = 0;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const NodeBox& box = boxes[i];
    const std::string label = edge_label(diagram, box);
    if (box.parent >= 0)
      body += edge({spot(box.parent).x, spot(box.parent).y + box_height}, spot(i), box.share, label);
    body += framed(spot(i), width_of(box), box_height, box);
    width = std::max(width, spot(i).x + std::max(width_of(box) / 2, text_width(label)) + margin);
    height = std::max(height, spot(i).y + box_height + margin);
  }
  return svg_document(width, height, "The program as a tree", body);
}

}  // namespace gparcade
