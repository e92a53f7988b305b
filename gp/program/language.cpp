#include "gp/program/language.hpp"

#include <fmt/format.h>
#include <array>
#include <stdexcept>

#include "gp/program/arithmetic.hpp"

namespace gparcade {

namespace {

[[noreturn]] void refuse(const Primitive& primitive, std::string_view cause) {
  throw std::logic_error(fmt::format("the primitive {} {}", in_quotes(primitive.name), cause));
}

bool is_one_token(std::string_view word) {
  return !word.empty() && word.find_first_of(" ,;()") == std::string_view::npos &&
         !has_control_character(word);
}

void check_slot(const Slot& slot, const Primitive& primitive) {
  const bool runs_actions = primitive.op == Op::choose || primitive.op == Op::branch_on_test;
  if (slot.type == Type::action && !runs_actions)
    refuse(primitive, "has a slot for an action: declare such a function with `control`");
  if ((slot.type == Type::parameter || primitive.op == Op::real_act) &&
      !(-largest_number <= slot.low && slot.low <= slot.high && slot.high <= largest_number))
    refuse(primitive, fmt::format("has no sound range for {}", in_quotes(slot.name)));
  if (slot.whole && std::max(-slot.low, slot.high) > 1e9F)
    refuse(primitive, fmt::format("has whole numbers beyond a billion for {}", in_quotes(slot.name)));
  if (!std::ranges::all_of(slot.words, is_one_token))
    refuse(primitive, "has a word with a space, a comma, a semicolon or a bracket");
}

void check_form(const Primitive& primitive) {
  if (!is_one_token(primitive.name) || parse_number<double>(primitive.name))
    refuse(primitive, "needs a name that is no number, and has no space, comma, semicolon or bracket");
  if (primitive.slots.size() > max_arity) refuse(primitive, fmt::format("has more than {} slots", max_arity));
  for (const Slot& slot : primitive.slots) check_slot(slot, primitive);
  if (primitive.op == Op::choose && std::ranges::count(primitive.slots, Type::action, &Slot::type) == 0)
    refuse(primitive, "has no slot for an action to run");
  if (primitive.op == Op::real_act && primitive.slots.empty()) refuse(primitive, "has no number to play");
  if (primitive.op == Op::test && !primitive.test &&
      (primitive.reading.mask == 0 || (primitive.reading.value & ~primitive.reading.mask) != 0))
    refuse(primitive, "needs a reading whose mask is not 0, and covers its value");
}

}  // namespace

Language::Language() {
  const Slot a = Slot::action("a"), b = Slot::action("b"), c = Slot::action("c");
  const Slot p = Slot::boolean("p"), q = Slot::boolean("q");
  const Slot x = Slot::number("x"), y = Slot::number("y");
  const Slot r = Slot::integer("r", 0, default_registers - 1);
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
      {"sin", "the sine of x, in radians", Op::sin, Type::number, {x}},
      {"cos", "the cosine of x", Op::cos, Type::number, {x}},
      {"tanh", "the hyperbolic tangent of x", Op::tanh, Type::number, {x}},
      {"exp", "e to the power of x", Op::exp, Type::number, {x}},
      {"log", "the natural logarithm of the size of x, or 0 if x is 0", Op::log, Type::number, {x}},
      {"sqrt", "the square root of the size of x", Op::sqrt, Type::number, {x}},
      {"abs", "the size of x", Op::abs, Type::number, {x}},
      {"store", "writes x to the register r, then runs a", Op::store, Type::action, {r, x, a}},
      {"recall",
       "the number in the register r, which is 0 as an episode begins",
       Op::recall,
       Type::number,
       {r}},
      {"rate", "plays the candidate for which x is highest", Op::rate, Type::action, {x}},
  };
}

PrimitiveId Language::add(Primitive primitive) {
  // Programs are read in any letter case.
  primitive.name = lower_case(primitive.name);
  for (Slot& slot : primitive.slots)
    for (std::string& word : slot.words) word = lower_case(word);
  check_form(primitive);
  if (const std::optional<PrimitiveId> same_name = find(primitive.name)) {
    if (*same_name < id_of(Op::sin) || *same_name > id_of(Op::recall)) refuse(primitive, "is declared twice");
    primitives_[*same_name].name.clear();
  }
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

void Language::add_real_action(std::string name, std::string help, std::vector<Slot> numbers) {
  Primitive action{std::move(name), std::move(help), Op::real_act, Type::action, std::move(numbers)};
  if (real_action_) refuse(action, "is a second real action: give the first one more numbers");
  for (Slot& slot : action.slots) {
    if (slot.type != Type::parameter || slot.whole) refuse(action, "needs a Slot::real for each number");
    slot.type = Type::number;
  }
  action.act = [slots = action.slots](Moment& now) {
    for (std::size_t i = 0; i < slots.size(); ++i)
      now.reals[i] = std::clamp(sensed(now.arguments[i]), slots[i].low, slots[i].high);
    return 0;
  };
  real_action_ = add(std::move(action));
}

void Language::add_readings(int bits, std::function<std::uint32_t(Moment&)> read,
                            bool (*possible)(std::uint32_t)) {
  if (readings.read || bits < 1 || bits > max_reading_bits)
    throw std::logic_error(fmt::format("`readings` is declared once, with 1 to {} bits", max_reading_bits));
  readings = {bits, std::move(read)};
  for (std::uint32_t pattern = 0; pattern < 1U << bits; ++pattern)
    readings.possible[pattern] = possible == nullptr || possible(pattern);
}

void Language::add_set(NamedSet set) {
  set.name = lower_case(set.name);
  for (std::string& member : set.primitives) member = lower_case(member);
  if (std::ranges::count(sets, set.name, &NamedSet::name) > 0)
    throw std::logic_error(fmt::format("the set {} is declared twice", set.name));
  sets.push_back(std::move(set));
}

void Language::set_registers(int count) {
  for (const Op op : {Op::store, Op::recall})
    primitives_[id_of(op)].slots[0] = Slot::integer("r", 0, count - 1);
}

void Language::check() const {
  if (!(-largest_number <= constants.low && constants.low <= constants.high &&
        constants.high <= largest_number))
    throw std::logic_error("`constants` has no sound range");
  for (const Primitive& primitive : primitives_) {
    if (primitive.reading.mask >> readings.bits != 0)
      refuse(primitive, "reads bits that `readings` does not declare");
    if (real_action_ && (primitive.op == Op::move || primitive.op == Op::act ||
                         primitive.op == Op::lasting_act || (primitive.op == Op::rate && rating.candidates)))
      refuse(primitive, "plays a whole number, but this game's actions are real numbers");
  }
  for (const NamedSet& set : sets)
    for (const std::string& member : set.primitives)
      if (!find(member))
        throw std::logic_error(fmt::format("the set {} names {}, which is not declared", set.name, member));
}

bool Language::usable(const Primitive& primitive) const {
  return !primitive.name.empty() && primitive.op != Op::parameter && primitive.op < Op::program &&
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

void read_memory(Settings& settings, Language& language) {
  language.set_registers(settings.integer("memory.registers", default_registers, {1, max_registers},
                                          "how many numbers a program can keep with `store` and `recall`"));
  settings.only_for_primitive("memory.registers", "recall");
}

std::string_view described(Type type) {
  constexpr std::array<std::string_view, 4> words = {"an action", "a boolean", "a number", "a literal"};
  return words[static_cast<int>(type)];
}

}  // namespace gparcade
