#include "experiments/view/listing.hpp"

#include "gp/program/printer.hpp"

namespace gparcade::view {
namespace {

struct Lister {
  /// Each argument gets a line of its own, unless the whole expression fits on one.
  void add(const Node& node, int depth, bool on_one_line) {
    const auto flags = lit.begin() + (&node - program.data());
    const bool runs = *flags;
    const Colour colour = runs ? lit_colour : Colour::grey;
    const int indent = std::min(depth, width / 3);
    if (on_one_line)
      lines.back().push_back({" "});
    else
      lines.push_back({{std::string(indent, ' ')}});
    if (runs && language[node.primitive].type == Type::action) action_line = static_cast<int>(lines.size());

    const std::string label = label_of(node, language);
    if (node.height() == 1)
      return lines.back().push_back({node.size == 1 ? label : '(' + label + ')', colour});
    on_one_line =
        on_one_line || (node.size < width && indent + std::ssize(one_line(node.tree(), language)) <= width);
    // A program resumes in the middle of a `do`, so a node that does not run may hold some that do.
    if (folds && !on_one_line && std::count(flags, flags + node.size, true) == 0)
      return lines.back().push_back({'(' + label + " ...)", colour});
    lines.back().push_back({'(' + label, colour});
    for (const Node& child : node.children())
      if (!child.is(Op::parameter)) add(child, depth + 1, on_one_line);
    lines.back().push_back({")", colour});
  }

  Tree program;
  const Language& language;
  const std::vector<bool>& lit;
  int width = 0;
  bool folds = false;
  TextLines lines;
  int action_line = 0;  ///< Counted from 1.
};

}  // namespace

TextLines listing_of(Tree program, const Language& language, const std::vector<bool>& lit, Size room) {
  Lister lister{program, language, lit, room.width};
  lister.add(program.front(), 0, false);
  if (std::ssize(lister.lines) > room.height) {
    lister.lines.clear();
    lister.folds = std::find(lit.begin(), lit.end(), true) != lit.end();
    lister.add(program.front(), 0, false);
  }
  const int first = std::max(lister.action_line - room.height, 0);
  const int count = std::min(room.height, static_cast<int>(lister.lines.size()) - first);
  return {lister.lines.begin() + first, lister.lines.begin() + first + count};
}

}  // namespace gparcade::view
