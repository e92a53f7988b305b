#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "games/runner/language/syntax.hpp"

namespace gparcade::runner {

/// The numbers that are allowed in some place, both ends included.
struct Limits {
  std::string_view what;
  int low = 0;
  int high = 0;
  std::string_view why;
};

bool is_number(Token id);
/// An ID less its leading zeros.
Token plain(Token id);

/// Checks what the grammar cannot. It goes on past a fault, so that the first one in the file is reported.
class Checker {
 public:
  /// Checks the statements' IDs and which clauses they have.
  Checker(const TextFile& file, const std::vector<Statement>& statements);

  /// A number's value, or nothing if it is out of range.
  std::optional<int> number(Token digits, const Limits& limits);
  /// The place, among the statements of its kind, of the one that `id` names; or nothing.
  std::optional<int> find(Statement::Kind kind, Token id);

  /// Whether a fault here would be the first. Asking saves composing the messages of all the others.
  bool is_first(Token place) const { return !fault_ || place.data() < fault_->place; }
  void fault(Token place, std::string what, std::string advice);
  /// Throws InputError if there has been a fault.
  void finish() const;

 private:
  struct Fault {
    const char* place = nullptr;
    std::string what;
    std::string advice;
  };
  struct Created {
    int index = 0;
    Token id;
  };

  void create(const Statement& statement);
  void check_clauses(const Statement& statement);
  void check_level_ids(const std::vector<Statement>& statements);
  auto& created(Statement::Kind kind) { return created_[static_cast<int>(kind)]; }

  const TextFile& file_;
  std::array<std::unordered_map<Token, Created>, Statement::kind_count> created_;
  std::optional<Fault> fault_;
};

}  // namespace gparcade::runner
