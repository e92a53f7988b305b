#include "games/runner/language/scanner.hpp"

#include <algorithm>
#include <array>

namespace gparcade::runner {
namespace {

constexpr auto reserved_words = std::to_array<std::string_view>(
    {"and",     "at",    "called", "create",   "every", "fireball", "fireballs",
     "game",    "go",    "height", "hit",      "if",    "level",    "of",
     "reward",  "score", "speed",  "substage", "to",    "traveled", "travelled",
     "trigger", "unit",  "units",  "wall",     "walls", "width",    "with"});

bool is_whole_number(std::string_view word) { return std::ranges::all_of(word, is_digit); }

bool is_name(std::string_view word) {
  return !word.empty() && !is_digit(word[0]) && std::ranges::count(reserved_words, lower_case(word)) == 0;
}

}  // namespace

Scanner::Scanner(const TextFile& file)
    : impasse{.place = file.text.data(), .previous = file.text.data()}, rest_(file.text) {
  skip_gap();
}

bool Scanner::key(std::string_view word, std::string_view other_spelling) {
  const std::string found = lower_case(leading_word(rest_));
  return take(word, found == word || found == other_spelling ? found.size() : 0);
}

bool Scanner::phrase(std::initializer_list<std::string_view> words) {
  return attempt(
      [&] { return std::ranges::all_of(words, [&](std::string_view word) { return key(word); }); });
}

bool Scanner::symbol(std::string_view sign) { return take(sign, rest_.starts_with(sign) ? 1 : 0); }

bool Scanner::at_end() {
  impasse.note(place(), "");
  return rest_.empty();
}

bool Scanner::number() {
  const std::string_view word = leading_word(rest_);
  return keep("a whole number", is_whole_number(word) ? word.size() : 0);
}

bool Scanner::id() {
  const std::string_view word = leading_word(rest_);
  return keep("a number or a name", is_whole_number(word) || is_name(word) ? word.size() : 0);
}

bool Scanner::title() { return keep("a title of one word", leading_word(rest_).size()); }

bool Scanner::sign() {
  return keep("one of + - * /",
              rest_.substr(0, 1).find_first_of("+-*/") == 0 && !rest_.starts_with("/*") ? 1 : 0);
}

bool Scanner::bracket() { return keep("(", rest_.starts_with('(') ? 1 : 0); }

bool Scanner::take(std::string_view expected, std::size_t length) {
  impasse.note(place(), expected);
  if (length == 0) return false;
  rest_.remove_prefix(length);
  skip_gap();
  return true;
}

bool Scanner::keep(std::string_view expected, std::size_t length) {
  if (length > 0) values.push_back(rest_.substr(0, length));
  return take(expected, length);
}

void Scanner::skip_gap() {
  for (;;) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
    if (rest_.starts_with("//") || rest_.starts_with('#')) {
      rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
      continue;
    }
    const std::size_t closing = rest_.starts_with("/*") ? rest_.find("*/", 2) : std::string_view::npos;
    if (closing == std::string_view::npos) return;
    rest_.remove_prefix(closing + 2);
  }
}

}  // namespace gparcade::runner
