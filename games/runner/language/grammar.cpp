#include <functional>
#include <utility>

#include "games/runner/language/scanner.hpp"

namespace gparcade::runner {
namespace {

/// Tries the alternatives in their order, so a syntax error lists all that could stand at its place.
class Grammar : Scanner {
 public:
  explicit Grammar(const TextFile& file) : Scanner(file), file_(file) {}

  std::vector<Statement> course() && {
    for (const char* start = place(); key("create"); start = place()) {
      statements_.push_back({.create = {start, place()}});
      impasse.within.reset();
      if (!creation()) reject_syntax(file_, impasse);
    }
    if (!at_end()) reject_syntax(file_, impasse);
    return std::move(statements_);
  }

 private:
  using Part = Clause::Kind;
  using Kind = Statement::Kind;

  bool creation() {
    if (phrase({"a", "game"})) return statement(Kind::game, &Grammar::game_clause);
    if (key("level")) return statement(Kind::level, &Grammar::level_clause);
    if (key("substage")) return statement(Kind::substage, &Grammar::substage_clause);
    if (walls()) return statement(Kind::wall, &Grammar::wall_clause);
    return key("fireball", "fireballs") && statement(Kind::fireball, &Grammar::fireball_clause);
  }

  bool game_clause() {
    return clause(Part::title, [&] { return key("called") && title(); }) ||
           clause(Part::width,
                  [&] {
                    return phrase({"of", "width"}) && number();
                  }) ||
           clause(Part::reward,
                  [&] { return key("reward") && number() && key("every") && distance_travelled(); });
  }

  bool level_clause() {
    return stage_clause() || clause(Part::portal, [&] {
             return phrase({"if", "hit"}) && coordinate() && phrase({"go", "to", "substage"}) && id();
           });
  }

  bool substage_clause() {
    return stage_clause() || clause(Part::score, [&] { return key("score") && sign() && number(); });
  }

  bool stage_clause() {
    return speed() || clause(Part::walls, [&] { return key("with") && walls() && list(&Grammar::id); }) ||
           clause(Part::fireballs,
                  [&] { return key("with") && key("fireballs", "fireball") && list(&Grammar::id); });
  }

  bool wall_clause() {
    return clause(Part::height, [&] { return joiner() && key("height") && number(); }) ||
           clause(Part::width, [&] { return joiner() && key("width") && number(); }) ||
           clause(Part::copies, [&] { return key("at") && list(&Grammar::coordinate); });
  }

  bool fireball_clause() {
    return clause(Part::trigger_every,
                  [&] {
                    return phrase({"trigger", "every"}) && distance();
                  }) ||
           clause(Part::trigger_at,
                  [&] {
                    return phrase({"trigger", "at", "x"}) && symbol("=") && number();
                  }) ||
           clause(Part::row,
                  [&] {
                    return phrase({"at", "y"}) && symbol("=") && number();
                  }) ||
           speed();
  }

  bool speed() {
    return clause(Part::speed, [&] { return phrase({"with", "speed"}) && number(); });
  }
  bool coordinate() { return bracket() && number() && symbol(",") && number() && symbol(")"); }
  bool joiner() { return key("of") || key("and") || key("with"); }
  bool walls() { return key("walls", "wall"); }
  bool distance() { return number() && key("units", "unit"); }
  bool distance_travelled() {
    if (!distance()) return false;
    key("traveled", "travelled");
    return true;
  }

  bool list(bool (Grammar::*item)()) {
    while ((this->*item)())
      if (!symbol(",")) return true;
    return false;
  }

  bool statement(Kind kind, bool (Grammar::*one_clause)()) {
    impasse.within = statements_.back().kind = kind;
    if (kind != Kind::game) {
      if (!id()) return false;
      statements_.back().id = std::exchange(values, {}).front();
    }
    while ((this->*one_clause)()) {
    }
    return true;
  }

  bool clause(Part part, const std::function<bool()>& rule) {
    const char* const start = place();
    if (!attempt(rule)) return false;
    statements_.back().clauses.push_back({part, {start, place()}, std::exchange(values, {})});
    return true;
  }

  const TextFile& file_;
  std::vector<Statement> statements_;
};

}  // namespace

std::vector<Statement> parse_statements(const TextFile& file) { return Grammar(file).course(); }

}  // namespace gparcade::runner
