#include "gp/game/formula_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "gp/program/arithmetic.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

constexpr std::size_t max_formulas = 64;
constexpr std::string_view digits = "0123456789.", name_letters = "abcdefghijklmnopqrstuvwxyz_0123456789";

/// Recursive descent, which writes each operation after its operands.
class FormulaReader {
 public:
  FormulaReader(std::string_view text, const std::vector<NamedMeasure>& measures, const Place& place,
                std::string_view key)
      : text_(lower_case(trimmed(text))), measures_(measures), place_(place), key_(key) {}

  std::vector<MeasureFormula> formulas() {
    std::vector<MeasureFormula> read;
    do {
      if (read.size() == max_formulas) reject(fmt::format("there are more than {} formulas", max_formulas));
      skip_blanks();
      start_ = at_;
      sum(0);
      // Its text becomes a column's heading, so it is kept to one line.
      std::string text(trimmed(text_.substr(start_, at_ - start_)));
      std::ranges::replace_if(
          text, [](unsigned char letter) { return letter < ' '; }, ' ');
      read.emplace_back(std::move(text), std::exchange(steps_, {}));
    } while (takes(','));
    if (at_ < text_.size())
      reject(text_[at_] == ')' ? "this ')' closes nothing" : "expected + - * or /, but found " + found());
    return read;
  }

 private:
  void sum(int depth) { chain(&FormulaReader::product, depth, {'+', Op::add}, {'-', Op::subtract}); }
  void product(int depth) { chain(&FormulaReader::factor, depth, {'*', Op::multiply}, {'/', Op::divide}); }

  /// Operands with either of two signs between them.
  void chain(void (FormulaReader::*operand)(int), int depth, std::pair<char, Op> one,
             std::pair<char, Op> other) {
    (this->*operand)(depth);
    for (bool is_one = false; (is_one = takes(one.first)) || takes(other.first);) {
      (this->*operand)(depth);
      steps_.push_back({is_one ? one.second : other.second});
    }
  }

  void factor(int depth) {
    if (depth >= max_formula_depth) reject(fmt::format("it is nested more than {} deep", max_formula_depth));
    if (takes('+')) return factor(depth + 1);
    if (takes('-')) {
      steps_.push_back({Op::constant, 0});
      factor(depth + 1);
      steps_.push_back({Op::subtract});
    } else if (takes('(')) {
      sum(depth + 1);
      expect_close();
    } else if (!run_of(digits).empty()) {
      number();
    } else if (!run_of(name_letters).empty()) {
      name(depth);
    } else {
      reject("expected a measure, a number or '(', but found " + found());
    }
  }

  void number() {
    float value = 0;
    const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (error != std::errc{} || value > largest_number)
      reject(fmt::format("expected a number up to {}", largest_number));
    at_ = end - text_.data();
    steps_.push_back({Op::constant, bounded(value)});
  }

  void name(int depth) {
    constexpr std::string_view hyphenated = "if-less-or-equal";
    const std::string word(rest().starts_with(hyphenated) ? hyphenated : run_of(name_letters));
    if (trimmed(rest().substr(word.size())).starts_with('(')) return call(word, depth);
    const auto measure = std::ranges::find(measures_, word, &NamedMeasure::name);
    if (measure == measures_.end()) {
      std::vector<std::string> names;
      names.reserve(measures_.size());
      for (const NamedMeasure& known : measures_) names.push_back(known.name);
      reject(unknown_name("measure", word, names));
    }
    at_ += word.size();
    steps_.push_back({Op::measure, 0, *measure});
  }

  /// `min` and `max` take any number of arguments from two up.
  void call(const std::string& word, int depth) {
    const Primitive& function = function_named(word);
    const std::size_t called_at = at_, arity = function.slots.size();
    const bool chains = function.op == Op::minimum || function.op == Op::maximum;
    at_ += word.size();
    takes('(');
    std::size_t count = 0;
    do {
      sum(depth + 1);
      if (++count >= arity) steps_.push_back({function.op});
    } while ((chains || count < arity) && takes(','));
    if (count < arity || takes(',')) {
      at_ = called_at;
      reject(fmt::format("{} takes {}{}", word, chains ? "at least " : "", counted(arity, "argument")));
    }
    expect_close();
  }

  const Primitive& function_named(std::string word) const {
    std::ranges::replace(word, '_', '-');
    std::vector<std::string> names;
    for (const Primitive& primitive : language_.primitives()) {
      if (primitive.op < Op::add || primitive.op > Op::abs) continue;
      if (primitive.name == word) return primitive;
      names.push_back(primitive.name);
    }
    reject(unknown_name("function", word, names));
  }

  void expect_close() {
    if (!takes(')')) reject("expected ')', but found " + found());
  }

  bool takes(char letter) {
    skip_blanks();
    const bool is_next = rest().starts_with(letter);
    at_ += is_next ? 1 : 0;
    return is_next;
  }

  void skip_blanks() { at_ += run_of(" \t\n").size(); }
  std::string_view rest() const { return std::string_view(text_).substr(at_); }
  std::string_view run_of(std::string_view letters) const {
    return rest().substr(0, rest().find_first_not_of(letters));
  }
  std::string found() const { return rest().empty() ? "its end" : in_quotes(rest()); }

  [[noreturn]] void reject(std::string_view cause) const {
    throw InputError(place_, fmt::format("{}: column {} of {}: {}", key_, at_ - start_ + 1,
                                         in_quotes(text_.substr(start_)), cause));
  }

  std::string text_;
  const std::vector<NamedMeasure>& measures_;
  Language language_;  ///< Only the built-in primitives.
  const Place& place_;
  std::string_view key_;
  std::size_t start_ = 0;  ///< Of the formula that is being read.
  std::size_t at_ = 0;
  std::vector<MeasureFormula::Step> steps_;
};

std::vector<MeasureFormula> formulas_in(const Value& given, Settings& settings, std::string_view key,
                                        const Manual& manual) {
  if (!given.is_given()) return {};
  // YAML takes `[min(a, b)]` for two items, so the list is read as one text.
  std::string text;
  for (const Value& item : given.kind == Value::Kind::list ? given.items : std::vector{given}) {
    if (item.kind != Value::Kind::scalar)
      settings.reject(key, "expected a formula, such as `score - nodes / 100`");
    text += (text.empty() ? "" : ", ") + item.text;
  }
  return parse_formulas(text, measures_of(manual), given.place, key);
}

}  // namespace

std::vector<MeasureFormula> parse_formulas(std::string_view text, const std::vector<NamedMeasure>& measures,
                                           const Place& place, std::string_view key) {
  return FormulaReader(text, measures, place, key).formulas();
}

std::optional<MeasureFormula> read_formula(Settings& settings, std::string_view key, const Manual& manual,
                                           std::string_view help) {
  const std::vector<MeasureFormula> read =
      formulas_in(settings.structure(key, "a formula", help), settings, key, manual);
  if (read.size() > 1)
    settings.reject(key, "expected one formula, but a comma begins another; write a half as 0.5");
  return read.empty() ? std::nullopt : std::optional(read.front());
}

std::vector<MeasureFormula> read_formulas(Settings& settings, std::string_view key, const Manual& manual,
                                          std::string_view help) {
  std::vector<MeasureFormula> read =
      formulas_in(settings.structure(key, "a list of formulas", help), settings, key, manual);
  std::vector<std::string> texts;
  texts.reserve(read.size());
  for (const MeasureFormula& formula : read) texts.push_back(formula.text());
  if (!read.empty()) settings.resolve(key, Value::list(texts));
  return read;
}

}  // namespace gparcade
