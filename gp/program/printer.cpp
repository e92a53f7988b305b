#include "gp/program/printer.hpp"

#include <cmath>

#include <fmt/ranges.h>

namespace gparcade {
namespace {

/// Releases of fmt differ on when a float gets an exponent, but not on when a double does.
std::string literal_text(float value) {
  const std::string shortest = fmt::format("{}", value);
  return std::abs(value) < 1e7F ? shortest : fmt::format("{}", parse_number<double>(shortest).value());
}

constexpr std::size_t line_width = 100;

std::string parameter_text(const Node& parameter, const Slot& slot) {
  return slot.words.empty() ? literal_text(parameter.value())
                            : slot.words[static_cast<std::size_t>(parameter.value())];
}

/// Where `margin` is given, a long expression puts each argument on a line of its own.
void print(const Node& node, const Language& language, std::optional<std::size_t> margin, std::string& text) {
  if (node.is(Op::constant)) {
    text += label_of(node, language);
    return;
  }
  if (margin && (node.size == 1 ||
                 (node.size < line_width && *margin + one_line(node.tree(), language).size() <= line_width)))
    margin.reset();
  // Indenting without end would make a deep program's text quadratic in its size.
  if (margin) margin = std::min(*margin + 2, line_width / 2);

  const Primitive& primitive = language[node.primitive];
  text += '(';
  text += primitive.name;
  for (std::size_t slot = 0; const Node& child : node.children()) {
    if (child.is(Op::parameter)) {
      text += ' ' + parameter_text(child, primitive.slots[slot]);
    } else {
      text += margin ? '\n' + std::string(*margin, ' ') : " ";
      const bool defines = primitive.op == Op::program && slot + 1 < primitive.slots.size();
      if (defines)
        text += fmt::format("(defun {} ({}) ", primitive.slots[slot].name,
                            fmt::join(primitive.slots[slot].words, " "));
      print(child, language, margin, text);
      if (defines) text += ')';
    }
    ++slot;
  }
  text += ')';
}

}  // namespace

std::string label_of(const Node& node, const Language& language) {
  if (node.is_literal()) return literal_text(node.value());
  const Primitive& primitive = language[node.primitive];
  std::string label = primitive.name;
  for (std::size_t slot = 0; const Node& child : node.children()) {
    if (child.is(Op::parameter)) label += ' ' + parameter_text(child, primitive.slots[slot]);
    ++slot;
  }
  return label;
}

std::string one_line(Tree program, const Language& language) {
  std::string text;
  print(program.front(), language, std::nullopt, text);
  return text;
}

std::string indented(Tree program, const Language& language) {
  std::string text;
  print(program.front(), language, 0, text);
  return text;
}

std::string program_file(Tree program, const Language& language, std::string_view game) {
  return fmt::format("; game: {}\n{}\n", game, indented(program, language));
}

}  // namespace gparcade
