#include "gp/evolve/init/growth.hpp"

#include <cmath>

namespace gparcade {
namespace {

float random_literal(const Slot& slot, Random& random) {
  if (slot.whole)
    return static_cast<float>(random.between(static_cast<int>(slot.low), static_cast<int>(slot.high)));
  return tidy_literal(slot.low + random.unit() * (slot.high - slot.low), slot);
}

}  // namespace

float tidy_literal(double value, const Slot& slot) {
  // At least a thousand steps across the range, each a round decimal.
  double steps_per_unit = 1;
  while (!slot.whole && steps_per_unit * (slot.high - slot.low) < 1000 && steps_per_unit < 1e9)
    steps_per_unit *= 10;
  return std::clamp(static_cast<float>(std::round(value * steps_per_unit) / steps_per_unit), slot.low,
                    slot.high);
}

Slot constant_slot(const Language& language) {
  return Slot::real("", static_cast<float>(language.constants.low),
                    static_cast<float>(language.constants.high));
}

std::size_t Grower::root(PrimitiveId id) const {
  const std::size_t position = open(program, id);
  if (id == id_of(Op::constant))
    program.back() =
        Node::literal(Op::constant, random_literal(constant_slot(primitives.language()), random));
  return position;
}

bool Grower::argument(const Slot& slot, int depth, Shape shape) const {
  if (slot.type != Type::parameter) return tree(slot.type, depth, shape);
  program.push_back(Node::literal(Op::parameter, random_literal(slot, random)));
  return limits.allow(program.size(), 0);
}

bool Grower::tree(Type type, int depth, Shape shape) const {
  // A migrant or a seed_program may hold a type that this island's set lacks.
  if (!primitives.can_build(type)) return false;
  depth = std::max(depth, primitives.least_depth(type));
  const std::span<const PrimitiveId> functions = primitives.functions(type, depth);
  const PrimitiveId id = primitives.draw(
      shape == Shape::full && !functions.empty() ? functions : primitives.fitting(type, depth), random);
  const std::size_t position = root(id);
  if (!limits.allow(program.size(), 0)) return false;
  for (const Slot& slot : primitives.language()[id].slots)
    if (!argument(slot, depth - 1, shape)) return false;
  close(program, position);
  return true;
}

}  // namespace gparcade
