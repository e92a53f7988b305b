#include "gp/program/tokens.hpp"

#include <algorithm>
#include <utility>

namespace gparcade {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

bool ends_word(std::string_view rest) {
  return rest.empty() || std::string_view(" \t\n,;()").find(rest[0]) != std::string_view::npos ||
         rest.starts_with(no_break_space);
}

}  // namespace

Token Tokens::take() {
  // Commas are blanks, as in the Clojure that snake-pit prints.
  for (;;) {
    skip(rest_.find_first_not_of(" \t\n,"));
    if (rest_.starts_with(no_break_space))
      skip(no_break_space.size());
    else if (rest_.starts_with(';'))
      skip(rest_.find('\n'));
    else
      break;
  }
  std::size_t length = 1;
  if (!ends_word(rest_))
    while (!ends_word(rest_.substr(length))) ++length;
  const std::string_view text = rest_.substr(0, length);
  const Token token{text, line_, column_};
  skip(text.size());
  return std::exchange(next_, token);
}

void Tokens::skip(std::size_t count) {
  for (const char letter : rest_.substr(0, count)) {
    line_ += letter == '\n' ? 1 : 0;
    column_ = letter == '\n' ? 1 : column_ + 1;
  }
  rest_.remove_prefix(std::min(count, rest_.size()));
}

void Tokens::reject(const Token& token, std::string_view cause) const {
  throw InputError({file_.name, token.line, token.column}, cause);
}

void Tokens::reject_unclosed(const Token& bracket) const {
  reject(bracket, "unbalanced brackets: this '(' is never closed");
}

void Tokens::expect_end() const {
  if (next_.text == ")") reject(next_, "unbalanced brackets: this ')' closes nothing");
  if (!next_.text.empty()) reject(next_, "a file holds one program, but more follows it here");
}

}  // namespace gparcade
