#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gp/support/text.hpp"

namespace gparcade::runner {

/// A word or symbol, as a view into the file's text; so it also knows its place.
using Token = std::string_view;

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

inline Token leading_word(std::string_view text) {
  return text.substr(
      0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"));
}

struct Clause {
  enum class Kind : std::uint8_t {
    title,
    width,
    reward,
    speed,
    walls,
    fireballs,
    portal,
    score,
    height,
    copies,
    trigger_every,
    trigger_at,
    row,
  };

  Kind kind = Kind::title;
  Token text;
  /// Its numbers, IDs and operator, in order. A coordinate gives three: its bracket, X and Y.
  std::vector<Token> values;
};

struct Statement {
  enum class Kind : std::uint8_t { game, level, substage, wall, fireball };
  static constexpr int kind_count = 5;

  Kind kind = Kind::game;
  Token create;
  Token id;
  std::vector<Clause> clauses;
};

/// The statements of a course, whose tokens point into `file`. Throws InputError at a syntax error.
std::vector<Statement> parse_statements(const TextFile& file);

}  // namespace gparcade::runner
