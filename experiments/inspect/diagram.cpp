#include "experiments/inspect/diagram.hpp"

#include <fmt/core.h>

#include <array>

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
  if (primitive.op == Op::program) return primitive.slots[slot].name;
  const bool of_the_game = primitive.op == Op::act || primitive.op == Op::lasting_act;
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
    box.fill = heat_colour(profile->share(position));
    if (profile->runs[position] == 0) box.ink = "#8793a1";
  }
};

std::string dot_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    // Graphviz expands HTML entities even in plain labels.
    quoted += letter == '\n' ? "\\n" : letter == '&' ? "&amp;" : std::string(1, letter);
  }
  return quoted + '"';
}

}  // namespace

Diagram diagram_of(Tree program, const Language& language, const Profile* profile, int most_boxes) {
  Drafter drafter{program, language, profile, levels_within(program, most_boxes)};
  drafter.add(program.front(), {});
  return {std::move(drafter.boxes), profile != nullptr};
}

std::string heat_colour(double share) {
  if (share == 0) return "#f1f3f5";
  // Two steps for each power of ten, from 0.1% up.
  constexpr std::array bounds = {0.001, 0.003, 0.01, 0.03, 0.1, 0.3};
  constexpr std::array colours = {"#fffbe0", "#fff2b8", "#fee391", "#fecf6b",
                                  "#feb254", "#fd9248", "#f8714a"};
  return colours[std::ranges::upper_bound(bounds, share) - bounds.begin()];
}

std::string as_text_tree(const Diagram& diagram) {
  // Indenting without end would make a deep program's text quadratic in its size.
  constexpr int most_indents = 60;
  std::size_t runs_width = 0;
  for (const NodeBox& box : diagram.boxes) runs_width = std::max(runs_width, box.runs.size());
  std::string text;
  std::vector<std::string_view> rails;
  for (const NodeBox& box : diagram.boxes) {
    if (diagram.has_heat) text += fmt::format("{:>{}}  ", box.runs, runs_width);
    if (box.depth > 0) {
      rails.resize(box.depth - 1);
      for (const std::string_view rail : std::span(rails).first(std::min(box.depth - 1, most_indents)))
        text += rail;
      if (box.depth - 1 > most_indents) text += fmt::format("[depth {}] ", box.depth + 1);
      text += box.last_child ? "└─ " : "├─ ";
      rails.emplace_back(box.last_child ? "   " : "│  ");
    }
    text += fmt::format("{}{}{}\n", box.role, box.role.empty() ? "" : ": ", box.label);
  }
  return text;
}

std::string as_dot(const Diagram& diagram) {
  std::string text =
      "digraph program {\n"
      "  graph [ordering=out];\n"
      "  node [shape=box, style=\"rounded,filled\", color=\"#9aa5b1\", fontname=Helvetica];\n"
      "  edge [arrowhead=none, color=\"#7b8794\", fontname=Helvetica, fontsize=10];\n";
  for (int index = 0; const NodeBox& box : diagram.boxes) {
    text += fmt::format("  n{} [label={}, fillcolor=\"{}\", fontcolor=\"{}\"];\n", index,
                        dot_string(diagram.has_heat ? box.label + '\n' + box.runs : box.label), box.fill,
                        box.ink);
    if (box.parent >= 0)
      text += fmt::format("  n{} -> n{}{};\n", box.parent, index,
                          box.role.empty() ? "" : fmt::format(" [label={}]", dot_string(box.role)));
    ++index;
  }
  return text + "}\n";
}

}  // namespace gparcade
