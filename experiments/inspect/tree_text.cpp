#include "experiments/inspect/tree_text.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace gparcade {

namespace {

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

std::string as_text_tree(const Diagram& diagram) {
  // Indenting without end would make a deep program's text quadratic in its size.
  constexpr int most_indents = 60;
  std::size_t runs_width = 0, values_width = 0;
  for (const NodeBox& box : diagram.boxes) {
    runs_width = std::max(runs_width, box.runs.size());
    values_width = std::max(values_width, box.values.size());
  }
  std::string text;
  std::vector<std::string_view> rails;
  for (const NodeBox& box : diagram.boxes) {
    if (diagram.has_heat) text += fmt::format("{:>{}}  ", box.runs, runs_width);
    if (values_width > 0) text += fmt::format("{:>{}}  ", box.values, values_width);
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
    std::string label = box.label;
    for (const std::string& line : {box.runs, box.values})
      if (!line.empty()) label += '\n' + line;
    text += fmt::format("  n{} [label={}, fillcolor=\"{}\", fontcolor=\"{}\"];\n", index, dot_string(label),
                        box.fill, box.ink);
    if (box.parent >= 0)
      text += fmt::format("  n{} -> n{}{};\n", box.parent, index,
                          box.role.empty() ? "" : fmt::format(" [label={}]", dot_string(box.role)));
    ++index;
  }
  return text + "}\n";
}

}  // namespace gparcade
