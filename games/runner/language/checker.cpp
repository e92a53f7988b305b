#include "games/runner/language/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>

#include "games/runner/language/messages.hpp"

namespace gparcade::runner {
namespace {

using Kind = Statement::Kind;
using Part = Clause::Kind;

constexpr Limits id_limits{"a number used as an ID", 0, INT_MAX};

struct Requirement {
  Kind kind;
  Part part;
  std::string_view sample;
};

constexpr std::array<Requirement, 8> requirements = {{
    {Kind::game, Part::title, "'called Caves'"},
    {Kind::game, Part::width, "'of width 30'"},
    {Kind::game, Part::reward, "'reward 10 every 1 unit traveled'"},
    {Kind::wall, Part::height, "'of height 3'"},
    {Kind::wall, Part::width, "'and width 1'"},
    {Kind::wall, Part::copies, "'at (8, 0)'"},
    {Kind::fireball, Part::trigger_every, "'trigger every 4 units' or 'trigger at x=4'"},
    {Kind::fireball, Part::row, "'at y=5'"},
}};

constexpr std::array part_names = {
    "title",  "width",          "reward",  "speed",   "list of walls", "list of fireballs", "portal", "score",
    "height", "list of places", "trigger", "trigger", "row",
};

/// A fireball has one trigger, of either form.
int slot_of(Part part) { return static_cast<int>(part == Part::trigger_at ? Part::trigger_every : part); }

}  // namespace

bool is_number(Token id) { return id.front() >= '0' && id.front() <= '9'; }

Token plain(Token id) { return id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)); }

Checker::Checker(const TextFile& file, const std::vector<Statement>& statements) : file_(file) {
  for (const Kind kind : {Kind::game, Kind::level})
    if (std::ranges::find(statements, kind, &Statement::kind) == statements.end())
      fault(file.text, fmt::format("this course has no {}", noun(kind)),
            fmt::format("Add one, like this: {}", example(kind)));
  for (const Statement& statement : statements) {
    create(statement);
    check_clauses(statement);
  }
  check_level_ids(statements);
}

void Checker::create(const Statement& statement) {
  const bool is_game = statement.kind == Kind::game;
  const Token id = is_game ? statement.create : statement.id;
  if (is_number(id)) number(id, id_limits);
  auto& known = created(statement.kind);
  const auto [first, is_new] =
      known.try_emplace(is_game ? Token() : plain(id), Created{static_cast<int>(known.size()), id});
  if (is_new || !is_first(id)) return;
  const int line = line_of(file_, first->second.id.data());
  if (is_game)
    fault(id, fmt::format("the game was already created on line {}", line),
          "A course has exactly one game. Remove one of the two.");
  else
    fault(id, fmt::format("{} {} was already created on line {}", noun(statement.kind), in_quotes(id), line),
          fmt::format("Give each {} a number or name of its own.", noun(statement.kind)));
}

void Checker::check_clauses(const Statement& statement) {
  std::array<bool, part_names.size()> given{};
  for (const Clause& clause : statement.clauses) {
    const int slot = slot_of(clause.kind);
    if (given[slot] && clause.kind != Part::portal && is_first(clause.text))
      fault(clause.text, fmt::format("this {} already has a {}", noun(statement.kind), part_names[slot]),
            fmt::format("A {} has only one {}. Remove one of the two{}.", noun(statement.kind),
                        part_names[slot],
                        Token(part_names[slot]).starts_with("list") ? ", or join them with a comma" : ""));
    given[slot] = true;
  }
  for (const auto& [kind, part, sample] : requirements)
    if (kind == statement.kind && !given[slot_of(part)] && is_first(statement.create))
      fault(statement.create, fmt::format("this {} has no {}", noun(kind), part_names[slot_of(part)]),
            fmt::format("Add one, such as {}.", sample));
}

void Checker::check_level_ids(const std::vector<Statement>& statements) {
  std::optional<bool> numbered;
  std::map<int, Token> numbers;
  for (const auto& [kind, create, id, clauses] : statements) {
    if (kind != Kind::level) continue;
    if (!numbered) numbered = is_number(id);
    if (is_number(id) != *numbered && is_first(id))
      fault(id,
            fmt::format("this level has a {}, but the first level has a {}", *numbered ? "name" : "number",
                        *numbered ? "number" : "name"),
            "Either number all levels, or name them all.");
    if (const auto value = parse_number<int>(id)) numbers.try_emplace(*value, id);
  }
  int next = 1;
  for (const auto& [value, id] : numbers) {
    if (value != next)
      return fault(id,
                   value == 0 ? "there cannot be a level 0"
                              : fmt::format("there is a level {}, but no level {}", value, next),
                   "Number the levels 1, 2, 3 and so on, leaving none out.");
    ++next;
  }
}

std::optional<int> Checker::number(Token digits, const Limits& limits) {
  const std::optional<int> value = parse_number<int>(digits);
  if (value && *value >= limits.low && *value <= limits.high) return value;
  if (is_first(digits))
    fault(digits,
          fmt::format("{} is too {} for {}", in_quotes(digits),
                      value && *value < limits.low ? "small" : "large", limits.what),
          fmt::format("Use a number from {} to {}{}.", limits.low, limits.high, limits.why));
  return std::nullopt;
}

std::optional<int> Checker::find(Kind kind, Token id) {
  if (is_number(id)) number(id, id_limits);
  const auto& known = created(kind);
  if (const auto found = known.find(plain(id)); found != known.end()) return found->second.index;
  if (!is_first(id)) return std::nullopt;

  std::vector<std::string> ids(known.size());
  for (const auto& [name, thing] : known) ids[thing.index] = name;
  fault(id, unknown_name(noun(kind), id, ids),
        fmt::format("Every {} that is used must be created, like this: {}", noun(kind), example(kind)));
  return std::nullopt;
}

void Checker::fault(Token place, std::string what, std::string advice) {
  if (is_first(place)) fault_ = {place.data(), std::move(what), std::move(advice)};
}

void Checker::finish() const {
  if (fault_) reject_at(file_, fault_->place, fault_->what, fault_->advice);
}

}  // namespace gparcade::runner
