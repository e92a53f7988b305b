#include "gp/program/expression_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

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
  const bool starts_list = !reads_calls && first.text == "(";
  const Token name = starts_list ? tokens_.take() : first;
  if (name.text.empty()) tokens_.reject_unclosed(first);
  if (name.text == "(" || name.text == ")")
    tokens_.reject(name, fmt::format("expected the name of a primitive, but found '{}'", name.text));
  const Token bracket = reads_calls && tokens_.peek().text == "(" ? tokens_.take() : first;
  const bool bracketed = bracket.text == "(";

  if (const std::optional<double> number = parse_number<double>(name.text)) {
    constant(name, *number, wanted.value_or(Type::number));
    if (bracketed && tokens_.take().text != ")") tokens_.reject(name, "a number takes no arguments");
    return;
  }
  const OtherName* other = other_name(name);
  const PrimitiveId id = primitive_named(name, other, wanted);
  if (other != nullptr && !other->remark.empty()) remark = other->remark;
  if (other != nullptr && other->actions != 0 && bracketed) return sequence(bracket, *other, depth);
  add(name, Node(id));
  const std::size_t position = program_.size() - 1;
  if (bracketed)
    arguments(bracket, language_[id], depth);
  else if (!language_[id].slots.empty())
    tokens_.reject(name, fmt::format("{}, so it needs brackets", takes(language_[id])));
  close(program_, position);
}

const OtherName* ExpressionReader::other_name(const Token& name) const {
  const std::string word = lower_case(name.text);
  const auto other = std::ranges::find(language_.dialect, word, &OtherName::name);
  if (other == language_.dialect.end() || (other->only_in_calls && !reads_calls)) return nullptr;
  // The language's own names come first, and so do those that the program defines.
  return language_.find(word) || (defines && defines(word)) ? nullptr : &*other;
}

PrimitiveId ExpressionReader::primitive_named(const Token& name, const OtherName* other,
                                              std::optional<Type> wanted) const {
  std::string word = other != nullptr ? other->primitive : lower_case(name.text);
  std::optional<PrimitiveId> id = find_local && other == nullptr ? find_local(word, wanted) : std::nullopt;
  if (!id) id = language_.find(word);
  if (!id && reads_calls) {
    std::ranges::replace(word, '_', '-');
    id = language_.find(word);
  }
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

void ExpressionReader::sequence(const Token& bracket, const OtherName& other, int depth) {
  std::vector<std::size_t> starts;
  while (tokens_.peek().text != ")") {
    if (tokens_.peek().text.empty()) tokens_.reject_unclosed(bracket);
    starts.push_back(program_.size());
    read(Type::action, depth + 1 + static_cast<int>(starts.size() / 2));
  }
  tokens_.take();
  const bool takes_any = other.actions == OtherName::any_number;
  if (takes_any ? starts.empty() : std::ssize(starts) != other.actions)
    tokens_.reject(
        bracket,
        fmt::format("'{}' takes {}, but has {}", other.name,
                    takes_any ? "at least 1 argument" : counted(other.actions, "argument"), starts.size()));
  // The last three actions, or two, become one, until one is left.
  while (starts.size() > 1) {
    const bool three = starts.size() >= 3;
    starts.resize(starts.size() - (three ? 2 : 1));
    add(bracket, Node(id_of(three ? Op::sequence3 : Op::sequence2)));
    std::rotate(program_.begin() + starts.back(), program_.end() - 1, program_.end());
    close(program_, starts.back());
  }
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
