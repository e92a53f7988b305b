#include "experiments/inspect/diagram.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "experiments/io/markup.hpp"
#include "gp/program/facts.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

constexpr auto dark_ink = "#1f2933";

std::string type_colour(const Node& node, const Language& language) {
  switch (language[node.primitive].type) {
    case Type::boolean: return "#fdf0c8";
    case Type::number: return "#ece4f7";
    default: return is_branch(node, language) ? "#dbeafb" : node.height() > 1 ? "#e9edf2" : "#d9f2e1";
  }
}

std::string role_of(const Node& parent, int slot, const Language& language) {
  const Primitive& primitive = language[parent.primitive];
  const auto from_end = std::ssize(primitive.slots) - slot;
  if (is_branch(parent, language) || parent.is(Op::select))
    return from_end == 2 ? "then" : from_end == 1 ? "else" : "";
  if (parent.is(Op::store)) return from_end == 1 ? "then" : "";
  if (primitive.op == Op::program) return primitive.slots[slot].name;
  const bool of_the_game = primitive.op >= Op::act && primitive.op <= Op::measure;
  return of_the_game && primitive.slots.size() > 1 ? primitive.slots[slot].name : "";
}

/// How many whole levels hold at most this many boxes.
int levels_within(Tree program, int most_boxes) {
  int levels = 0;
  for (std::vector level{program.data()}; !level.empty(); ++levels) {
    most_boxes -= static_cast<int>(level.size());
    if (most_boxes < 0) break;
    std::vector<const Node*> next;
    for (const Node* node : level)
      for (const Node& child : node->children())
        if (!child.is(Op::parameter)) next.push_back(&child);
    level = std::move(next);
  }
  return levels;
}

struct Drafter {
  Tree program;
  const Language& language;
  const Profile* profile;
  int levels;
  std::vector<NodeBox> boxes;

  void add(const Node& node, NodeBox box) {
    const int index = static_cast<int>(boxes.size()), depth = box.depth;
    const bool folded = depth + 1 >= levels && node.height() > 1;
    box.label = label_of(node, language) + (folded ? fmt::format(" (+{})", node.size - 1) : "");
    colour(node, box);
    boxes.push_back(std::move(box));
    if (folded) return;
    int previous = -1;
    for (int slot = 0; const Node& child : node.children()) {
      if (!child.is(Op::parameter)) {
        if (previous >= 0) boxes[previous].last_child = false;
        previous = static_cast<int>(boxes.size());
        add(child, {.role = role_of(node, slot, language), .parent = index, .depth = depth + 1});
      }
      ++slot;
    }
  }

  void colour(const Node& node, NodeBox& box) const {
    box.fill = type_colour(node, language);
    box.ink = dark_ink;
    if (profile == nullptr) return;
    const std::size_t position = &node - program.data();
    box.runs = profile->describe(position);
    if (!node.is_literal()) box.values = profile->describe_values(position);
    box.share = profile->share(position);
    const Heat heat(box.share);
    box.fill = heat.fill;
    box.ink = heat.ink;
  }
};

}  // namespace

// The square root leaves room for rare branches, and still tells a third from two thirds.
Heat::Heat(double share) : fill("#f1f3f5"), ink("#6b7785") {
  constexpr auto stops = std::to_array<Rgb>(
      {{255, 251, 224}, {254, 232, 150}, {254, 200, 100}, {250, 150, 70}, {205, 50, 35}, {120, 10, 40}});
  if (share == 0) return;
  fill = blend(stops, std::sqrt(share));
  ink = share < 0.53 ? dark_ink : "#fff";
}

Diagram diagram_of(Tree program, const Language& language, const Profile* profile, int most_boxes) {
  Drafter drafter{program, language, profile, levels_within(program, most_boxes)};
  drafter.add(program.front(), {});
  return {std::move(drafter.boxes), profile != nullptr};
}

}  // namespace gparcade
