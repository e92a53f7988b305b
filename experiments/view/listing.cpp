#include "experiments/view/listing.hpp"

#include "gp/program/printer.hpp"

namespace gparcade::view {
namespace {

struct Lister {
  /// An expression that is too long for one line gives each argument its own, but for small operands.
  void add(const Node& node, int depth, bool on_same_line) {
    const auto flags = lit.begin() + (&node - program.data());
    const Colour colour = *flags ? lit_colour : Colour::grey;
    const bool is_action = language[node.primitive].type == Type::action;
    const int length = node.size < width ? static_cast<int>(one_line(node.tree(), language).size()) : width;
    if (on_same_line || (!is_action && width_of(lines.back()) + length < width))
      lines.back().push_back({" "});
    else
      lines.push_back({{std::string(std::min(depth, width / 3), ' ')}});
    if (*flags && is_action) action_line = static_cast<int>(lines.size());

    const std::string label = label_of(node, language);
    if (node.height() == 1)
      return lines.back().push_back({node.size == 1 ? label : '(' + label + ')', colour});
    const bool fits = on_same_line || width_of(lines.back()) + length < width;
    // A program resumes in the middle of a `do`, so a node that does not run may hold some that do.
    if (folds && !fits && std::count(flags, flags + node.size, true) == 0)
      return lines.back().push_back({'(' + label + " ...)", colour});
    lines.back().push_back({'(' + label, colour});
    for (const Node& child : node.children())
      if (!child.is(Op::parameter)) add(child, depth + 1, fits);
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
