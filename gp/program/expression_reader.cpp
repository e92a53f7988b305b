#include "gp/program/expression_reader.hpp"

#include <fmt/core.h>

#include <cmath>

#include "gp/program/arithmetic.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

std::string takes(const Primitive& primitive) {
  return fmt::format("'{}' takes {}", primitive.name, counted(primitive.slots.size(), "argument"));
}

}  // namespace

void ExpressionReader::read(std::optional<Type> wanted, int depth) {
  const Token first = tokens_.take();
  if (depth > max_program_depth)
    tokens_.reject(first, fmt::format("the program is nested more than {} deep", max_program_depth));
  const bool bracketed = first.text == "(";
  const Token name = bracketed ? tokens_.take() : first;
  if (name.text.empty()) tokens_.reject_unclosed(first);
  if (name.text == "(" || name.text == ")")
    tokens_.reject(name, fmt::format("expected the name of a primitive, but found '{}'", name.text));

  if (const std::optional<double> number = parse_number<double>(name.text)) {
    constant(name, *number, wanted.value_or(Type::number));
    if (bracketed && tokens_.take().text != ")") tokens_.reject(name, "a number takes no arguments");
    return;
  }
  const PrimitiveId id = primitive_named(name, wanted);
  add(name, Node(id));
  const std::size_t position = program_.size() - 1;
  if (bracketed)
    arguments(first, language_[id], depth);
  else if (!language_[id].slots.empty())
    tokens_.reject(name, fmt::format("{}, so it needs brackets", takes(language_[id])));
  close(program_, position);
}

PrimitiveId ExpressionReader::primitive_named(const Token& name, std::optional<Type> wanted) const {
  std::optional<PrimitiveId> id = find_local ? find_local(lower_case(name.text), wanted) : std::nullopt;
  if (!id) id = language_.find(lower_case(name.text));
  if (!id) tokens_.reject(name, unknown_name("primitive", name.text, language_.names()));
  if (*id == id_of(Op::constant)) tokens_.reject(name, "write a constant as a plain number, such as 0.5");
  if (const Type type = language_[*id].type; wanted && type != *wanted)
    tokens_.reject(name, fmt::format("wrong type: expected {}, but {} is {}", described(*wanted),
                                     in_quotes(name.text), described(type)));
  return *id;
}

void ExpressionReader::arguments(const Token& bracket, const Primitive& primitive, int depth) {
  for (int count = 0; const Slot& slot : primitive.slots) {
    if (tokens_.peek().text.empty()) tokens_.reject_unclosed(bracket);
    if (tokens_.peek().text == ")")
      tokens_.reject(bracket, fmt::format("{}, but has {}", takes(primitive), count));
    if (slot.type == Type::parameter)
      parameter(slot, primitive);
    else
      read(slot.type, depth + 1);
    ++count;
  }
  const Token last = tokens_.take();
  if (last.text.empty()) tokens_.reject_unclosed(bracket);
  if (last.text != ")")
    tokens_.reject(last, fmt::format("{}, but has more; is a ')' missing?", takes(primitive)));
}

void ExpressionReader::constant(const Token& token, double number, Type wanted) {
  if (wanted != Type::number)
    tokens_.reject(token, fmt::format("wrong type: expected {}, but {} is a number", described(wanted),
                                      in_quotes(token.text)));
  if (!(std::abs(number) <= largest_number))
    tokens_.reject(token, fmt::format("a number must lie from -{0} to {0}", largest_number));
  // Read again as a float, since rounding twice could change the last bit.
  add(token, Node::literal(Op::constant, parse_number<float>(token.text).value_or(0)));
}

void ExpressionReader::parameter(const Slot& slot, const Primitive& primitive) {
  const Token token = tokens_.take();
  std::optional<float> value = parse_number<float>(token.text);
  if (!slot.words.empty()) {
    const auto word = std::ranges::find(slot.words, lower_case(token.text));
    if (word == slot.words.end()) tokens_.reject(token, unknown_name(slot.name, token.text, slot.words));
    value = static_cast<float>(word - slot.words.begin());
  }
  if (!value || !slot.allows(*value))
    tokens_.reject(token, fmt::format("the {} of '{}' must be a {}number from {} to {}, but is {}", slot.name,
                                      primitive.name, slot.whole ? "whole " : "", slot.low, slot.high,
                                      in_quotes(token.text)));
  add(token, Node::literal(Op::parameter, *value));
}

void ExpressionReader::add(const Token& token, Node node) {
  if (program_.size() == max_program_nodes)
    tokens_.reject(token, fmt::format("the program has more than {} nodes", max_program_nodes));
  program_.push_back(node);
}

}  // namespace gparcade
