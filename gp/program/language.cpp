#include "gp/program/language.hpp"

#include <array>
#include <stdexcept>

namespace gparcade {

Language::Language() {
  const Slot a = Slot::action("a"), b = Slot::action("b"), c = Slot::action("c");
  const Slot p = Slot::boolean("p"), q = Slot::boolean("q");
  const Slot x = Slot::number("x"), y = Slot::number("y");
  // In the order of Op.
  primitives_ = {
      {"constant", "a random constant, written as a plain number", Op::constant, Type::number},
      {"parameter", "", Op::parameter, Type::parameter},
      {"do", "runs a, then b", Op::sequence2, Type::action, {a, b}},
      {"do3", "runs a, b, then c", Op::sequence3, Type::action, {a, b, c}},
      {"repeat", "runs a, n times", Op::repeat, Type::action, {Slot::integer("n", 2, 20), a}},
      {"if", "runs a if p holds, else b", Op::branch, Type::action, {p, a, b}},
      {"true", "always holds", Op::always, Type::boolean},
      {"false", "never holds", Op::never, Type::boolean},
      {"and", "p and q both hold", Op::both, Type::boolean, {p, q}},
      {"or", "p or q holds", Op::either, Type::boolean, {p, q}},
      {"not", "p does not hold", Op::negate, Type::boolean, {p}},
      {"less", "x is less than y", Op::less, Type::boolean, {x, y}},
      {"add", "x + y", Op::add, Type::number, {x, y}},
      {"subtract", "x - y", Op::subtract, Type::number, {x, y}},
      {"multiply", "x times y", Op::multiply, Type::number, {x, y}},
      {"divide", "x / y, or 1 if y is 0", Op::divide, Type::number, {x, y}},
      {"min", "the smaller of x and y", Op::minimum, Type::number, {x, y}},
      {"max", "the larger of x and y", Op::maximum, Type::number, {x, y}},
      {"if-less-or-equal",
       "u if x is at most y, else v",
       Op::select,
       Type::number,
       {x, y, Slot::number("u"), Slot::number("v")}},
      {"rate", "plays the candidate for which x is highest", Op::rate, Type::action, {x}},
  };
}

PrimitiveId Language::add(Primitive primitive) {
  if (find(primitive.name)) throw std::logic_error("the primitive " + primitive.name + " is declared twice");
  if (primitive.slots.size() > max_arity) throw std::logic_error(primitive.name + " has too many arguments");
  return add_local(std::move(primitive));
}

PrimitiveId Language::add_local(Primitive primitive) {
  primitives_.push_back(std::move(primitive));
  return static_cast<PrimitiveId>(primitives_.size() - 1);
}

void Language::add_test(Primitive test) {
  if (test.reading.mask != 0)
    for (std::uint32_t pattern = 0; pattern < test.patterns.size(); ++pattern)
      test.patterns[pattern] = test.reading.holds(pattern);
  Primitive conditional{"if-" + test.name, "runs a if " + test.help + ", else b", Op::branch_on_test,
                        Type::action, test.slots};
  conditional.slots.insert(conditional.slots.end(), {Slot::action("a"), Slot::action("b")});
  conditional.sensor = add(std::move(test));
  add(std::move(conditional));
}

bool Language::usable(const Primitive& primitive) const {
  return primitive.op != Op::parameter && primitive.op < Op::program &&
         (primitive.op != Op::rate || rating.candidates != nullptr);
}

std::optional<PrimitiveId> Language::find(std::string_view name) const {
  for (std::size_t id = 0; id < primitives_.size(); ++id)
    if (primitives_[id].name == name && usable(primitives_[id])) return static_cast<PrimitiveId>(id);
  return std::nullopt;
}

std::vector<std::string> Language::names() const {
  std::vector<std::string> found;
  for (const Primitive& primitive : primitives_)
    if (usable(primitive)) found.push_back(primitive.name);
  return found;
}

std::string_view described(Type type) {
  constexpr std::array<std::string_view, 4> words = {"an action", "a boolean", "a number", "a literal"};
  return words[static_cast<int>(type)];
}

}  // namespace gparcade
