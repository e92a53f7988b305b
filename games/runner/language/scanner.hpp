#pragma once

#include <initializer_list>

#include "games/runner/language/messages.hpp"

namespace gparcade::runner {

/// Takes a course's tokens, each with the blanks and comments after it. A function that returns false has
/// taken nothing, and has noted what it expected.
class Scanner {
 public:
  explicit Scanner(const TextFile& file);

  bool key(std::string_view word, std::string_view other_spelling = {});
  bool phrase(std::initializer_list<std::string_view> words);
  bool symbol(std::string_view sign);
  bool at_end();

  // These keep their token in `values`.
  bool number();
  bool id();
  bool title();
  bool sign();
  bool bracket();

  /// Gives back all that `rule` took, if it fails.
  template <class Rule>
  bool attempt(Rule rule) {
    const std::string_view before = rest_;
    const std::size_t kept = values.size();
    if (rule()) return true;
    rest_ = before;
    values.resize(kept);
    return false;
  }

  const char* place() const { return rest_.data(); }

  std::vector<Token> values;
  Impasse impasse;

 private:
  bool take(std::string_view expected, std::size_t length);
  bool keep(std::string_view expected, std::size_t length);
  void skip_gap();

  std::string_view rest_;
};

}  // namespace gparcade::runner
