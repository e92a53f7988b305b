#pragma once

#include <string_view>

#include "gp/program/printout.hpp"
#include "gp/support/text.hpp"

namespace gparcade {

/// A bracket or a word; at the end of the file, empty.
struct Token {
  std::string_view text;
  int line = 1;
  int column = 1;
};

/// The brackets and words of an S-expression, one by one, without its comments.
class Tokens {
 public:
  explicit Tokens(const TextFile& file) : Tokens(file, {file.text}) {}
  Tokens(const TextFile& file, const ProgramText& part)
      : file_(file), rest_(part.text), line_(part.first_line) {
    take();
  }

  const Token& peek() const { return next_; }
  Token take();
  [[noreturn]] void reject(const Token& token, std::string_view cause) const;
  [[noreturn]] void reject_unclosed(const Token& bracket) const;
  void expect_end() const;

 private:
  void skip(std::size_t count);

  const TextFile& file_;
  std::string_view rest_;
  Token next_;
  int line_ = 1;
  int column_ = 1;
};

}  // namespace gparcade
