#include "gp/program/reader.hpp"

#include <fmt/core.h>

#include <cmath>

#include "gp/program/arithmetic.hpp"
#include "gp/program/tokens.hpp"

namespace gparcade {
namespace {

class Reader {
 public:
  Reader(const TextFile& file, const Language& language) : tokens_(file), language_(language) {}

  Program whole_file() {
    if (tokens_.peek().text.empty()) tokens_.reject(tokens_.peek(), "the file holds no program");
    expression(Type::action, 1);
    if (const Token& extra = tokens_.peek(); !extra.text.empty())
      tokens_.reject(extra, extra.text == ")" ? "unbalanced brackets: this ')' closes nothing"
                                              : "a file holds one program, but more follows it here");
    return std::move(program_);
  }

 private:
  void expression(Type wanted, int depth) {
    const Token first = tokens_.take();
    if (depth > max_program_depth)
      tokens_.reject(first, fmt::format("the program is nested more than {} deep", max_program_depth));
    const bool bracketed = first.text == "(";
    const Token name = bracketed ? tokens_.take() : first;
    if (name.text.empty()) reject_unclosed(first);
    if (name.text == "(" || name.text == ")")
      tokens_.reject(name, fmt::format("expected the name of a primitive, but found '{}'", name.text));

    if (const std::optional<double> number = parse_number<double>(name.text)) {
      constant(name, *number, wanted);
      if (bracketed && tokens_.take().text != ")") tokens_.reject(name, "a number takes no arguments");
      return;
    }
    const PrimitiveId id = primitive_named(name, wanted);
    add(name, {id});
    const std::size_t position = program_.size() - 1;
    if (bracketed)
      arguments(first, language_[id], depth);
    else if (!language_[id].slots.empty())
      tokens_.reject(name, fmt::format("{}, so it needs brackets", takes(language_[id])));
    close(program_, position);
  }

  PrimitiveId primitive_named(const Token& name, Type wanted) const {
    const std::optional<PrimitiveId> id = language_.find(lower_case(name.text));
    if (!id) tokens_.reject(name, unknown_name("primitive", name.text, language_.names()));
    if (*id == id_of(Op::constant)) tokens_.reject(name, "write a constant as a plain number, such as 0.5");
    if (const Type type = language_[*id].type; type != wanted)
      tokens_.reject(name, fmt::format("wrong type: expected {}, but {} is {}", described(wanted),
                                       in_quotes(name.text), described(type)));
    return *id;
  }

  void arguments(const Token& bracket, const Primitive& primitive, int depth) {
    for (int count = 0; const Slot& slot : primitive.slots) {
      if (tokens_.peek().text.empty()) reject_unclosed(bracket);
      if (tokens_.peek().text == ")")
        tokens_.reject(bracket, fmt::format("{}, but has {}", takes(primitive), count));
      if (slot.type == Type::parameter)
        parameter(slot, primitive);
      else
        expression(slot.type, depth + 1);
      ++count;
    }
    const Token last = tokens_.take();
    if (last.text.empty()) reject_unclosed(bracket);
    if (last.text != ")")
      tokens_.reject(last, fmt::format("{}, but has more; is a ')' missing?", takes(primitive)));
  }

  void constant(const Token& token, double number, Type wanted) {
    if (wanted != Type::number)
      tokens_.reject(token, fmt::format("wrong type: expected {}, but {} is a number", described(wanted),
                                        in_quotes(token.text)));
    if (!(std::abs(number) <= largest_number))
      tokens_.reject(token, fmt::format("a number must lie from -{0} to {0}", largest_number));
    // Read again as a float, since rounding twice could change the last bit.
    add(token, Node::literal(Op::constant, parse_number<float>(token.text).value_or(0)));
  }

  void parameter(const Slot& slot, const Primitive& primitive) {
    const Token token = tokens_.take();
    std::optional<float> value = parse_number<float>(token.text);
    if (!slot.words.empty()) {
      const auto word = std::ranges::find(slot.words, lower_case(token.text));
      if (word == slot.words.end()) tokens_.reject(token, unknown_name(slot.name, token.text, slot.words));
      value = static_cast<float>(word - slot.words.begin());
    }
    if (!value || !slot.allows(*value))
      tokens_.reject(token, fmt::format("the {} of '{}' must be a {}number from {} to {}, but is {}",
                                        slot.name, primitive.name, slot.whole ? "whole " : "", slot.low,
                                        slot.high, in_quotes(token.text)));
    add(token, Node::literal(Op::parameter, *value));
  }

  void add(const Token& token, Node node) {
    if (program_.size() == max_program_nodes)
      tokens_.reject(token, fmt::format("the program has more than {} nodes", max_program_nodes));
    program_.push_back(node);
  }

  static std::string takes(const Primitive& primitive) {
    const std::size_t count = primitive.slots.size();
    return fmt::format("'{}' takes {} argument{}", primitive.name, count, count == 1 ? "" : "s");
  }

  [[noreturn]] void reject_unclosed(const Token& bracket) const {
    tokens_.reject(bracket, "unbalanced brackets: this '(' is never closed");
  }

  Tokens tokens_;
  const Language& language_;
  Program program_;
};

}  // namespace

Program read_program(const TextFile& file, const Language& language) {
  return Reader(file, language).whole_file();
}

std::optional<std::string> game_named_in(const TextFile& file) {
  for (const Line& line : file.lines()) {
    std::string_view text = trimmed(line.text);
    if (text.empty()) continue;
    if (!text.starts_with(';')) break;
    text.remove_prefix(std::min(text.find_first_not_of(';'), text.size()));
    const std::size_t colon = text.find(':');
    if (colon != std::string_view::npos && lower_case(trimmed(text.substr(0, colon))) == "game")
      return lower_case(trimmed(text.substr(colon + 1)));
  }
  return std::nullopt;
}

}  // namespace gparcade
