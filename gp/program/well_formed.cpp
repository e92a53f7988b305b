#include "gp/program/well_formed.hpp"

#include <cmath>

#include "gp/program/arithmetic.hpp"
#include "gp/program/functions.hpp"

namespace gparcade {
namespace {

/// Takes one subtree off the front of `rest`, if it is right for the slot.
bool take(Tree& rest, const Slot& slot, const Language& language, int depth) {
  if (rest.empty() || rest[0].size == 0 || rest[0].size > rest.size()) return false;
  const Node& node = rest[0];
  const Primitive& primitive = language[node.primitive];
  if (primitive.type != slot.type || depth + node.height() > max_program_depth) return false;
  Tree below = node.tree().subspan(1);
  rest = rest.subspan(node.size);
  if (node.is(Op::parameter)) return below.empty() && slot.allows(node.value());
  if (node.is(Op::constant)) return below.empty() && std::abs(node.value()) <= largest_number;
  if (node.is(Op::rate) && language.rating.candidates == nullptr) return false;

  int tallest = 0;
  for (const Slot& argument : primitive.slots) {
    const Node* const child = below.data();
    if (!take(below, argument, language, depth + 1)) return false;
    tallest = std::max(tallest, child->height());
  }
  return below.empty() && node.height() == tallest + 1;
}

}  // namespace

bool well_formed_part(Tree part, Type type, const Language& language) {
  const auto plausible = [&](const Node& node) {
    return node.primitive < language.primitives().size() &&
           (node.size == 1 || node.detail - 1 < max_program_depth);
  };
  return std::ranges::all_of(part, plausible) && take(part, {type}, language, 0) && part.empty();
}

bool well_formed(Tree program, const Language& language) {
  const auto local = [&](const Node& node) { return language[node.primitive].op >= Op::program; };
  return well_formed_part(program, Type::action, language) &&
         (has_functions(program, language) ? expand(program, language).has_value()
                                           : std::ranges::none_of(program, local));
}

}  // namespace gparcade
