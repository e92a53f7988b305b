#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/runner/language/syntax.hpp"

namespace gparcade::runner {

/// The furthest place that the parser has reached, and what it has tried there.
struct Impasse {
  const char* place = nullptr;
  const char* previous = nullptr;          ///< The token before it.
  std::vector<std::string_view> expected;  ///< Keywords and symbols, or descriptions, which hold a space.
  std::optional<Statement::Kind> within;

  void note(const char* at, std::string_view terminal) {
    if (at > place) {
      previous = place;
      place = at;
      expected.clear();
    }
    if (at == place && !terminal.empty()) expected.push_back(terminal);
  }
};

/// "level", "wall" and so on.
std::string_view noun(Statement::Kind kind);
/// A statement of this kind that uses all of its clauses.
std::string_view example(Statement::Kind kind);

int line_of(const TextFile& file, const char* place);

/// Throws "FILE:LINE:COLUMN: fault", then the line, a caret under `place`, and the advice.
[[noreturn]] void reject_at(const TextFile& file, const char* place, std::string_view fault,
                            std::string_view advice);
[[noreturn]] void reject_syntax(const TextFile& file, const Impasse& impasse);

}  // namespace gparcade::runner
