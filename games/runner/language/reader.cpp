#include "games/runner/language/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <unordered_set>

#include "games/runner/course/geometry.hpp"
#include "games/runner/language/checker.hpp"
#include "games/runner/language/messages.hpp"

namespace gparcade::runner {
namespace {

using Kind = Statement::Kind;
using Part = Clause::Kind;

constexpr Limits game_width{"the width of the game", 5, 10'000};
constexpr Limits reward{"the reward", 5, 1'000'000};
constexpr Limits reward_distance{"the distance between rewards", 1, 10'000};
constexpr Limits speed{"a speed", 1, 10};
constexpr Limits row{"y, the row", 0, rows - 1, ": row 0 is at the top"};
constexpr Limits wall_height{"the height of a wall", 1, rows};
constexpr Limits wall_width{"the width of a wall", 1, 10'000};
constexpr Limits trigger_interval{"the interval between fireballs", 1, 10};
constexpr Limits score_operand{"a change of score", 0, 1'000};
constexpr Limits score_divisor{"dividing the score", 1, score_operand.high, ": nothing can be divided by 0"};

constexpr std::size_t tokens_per_coordinate = 3;

/// Turns statements into a course. A faulty value reads as 0, since the course is then thrown away.
class Reader {
 public:
  Reader(const TextFile& file, const std::vector<Statement>& statements) : checker_(file, statements) {
    // The game comes first, because its width limits every x.
    const auto game = std::ranges::find(statements, Kind::game, &Statement::kind);
    if (game != statements.end()) read_game(*game);
    for (const Statement& statement : statements) {
      if (statement.kind == Kind::level) course_.levels.push_back(read_stage(statement));
      if (statement.kind == Kind::substage) course_.substages.push_back(read_stage(statement));
      if (statement.kind == Kind::wall) course_.walls.push_back(read_wall(statement));
      if (statement.kind == Kind::fireball) course_.fireballs.push_back(read_fireball(statement));
    }
  }

  Course finish() && {
    checker_.finish();
    if (is_number(course_.levels.front().id))
      std::ranges::sort(course_.levels, {},
                        [](const CourseStage& level) { return parse_number<int>(level.id); });
    return std::move(course_);
  }

 private:
  using Seen = std::unordered_set<int>;

  int number(Token digits, const Limits& limits) { return checker_.number(digits, limits).value_or(0); }

  void read_game(const Statement& statement) {
    for (const auto& [part, text, values] : statement.clauses) {
      if (part == Part::title) course_.title = values[0];
      if (part == Part::width && course_.width == 0) course_.width = number(values[0], game_width);
      if (part == Part::reward) {
        course_.reward = number(values[0], reward);
        course_.reward_distance = number(values[1], reward_distance);
      }
    }
    if (course_.width > 0) column_.high = course_.width - 1;
  }

  CourseStage read_stage(const Statement& statement) {
    CourseStage stage{.id = std::string(plain(statement.id)),
                      .is_substage = statement.kind == Kind::substage};
    Seen portals;
    for (const auto& [part, text, values] : statement.clauses) {
      if (part == Part::speed) stage.speed = number(values[0], speed);
      if (part == Part::walls) stage.walls = read_list(Kind::wall, values);
      if (part == Part::fireballs) stage.fireballs = read_list(Kind::fireball, values);
      if (part == Part::portal)
        stage.portals.push_back({read_cell(values, portals, "this level already has a portal"),
                                 checker_.find(Kind::substage, values.back()).value_or(0)});
      if (part == Part::score)
        stage.score = {values[0][0], number(values[1], values[0] == "/" ? score_divisor : score_operand)};
    }
    return stage;
  }

  Wall read_wall(const Statement& statement) {
    Wall wall{.id = std::string(plain(statement.id))};
    Seen copies;
    for (const auto& [part, text, values] : statement.clauses) {
      if (part == Part::height) wall.height = number(values[0], wall_height);
      if (part == Part::width) wall.width = number(values[0], wall_width);
      if (part == Part::copies)
        for (std::span rest = values; !rest.empty(); rest = rest.subspan(tokens_per_coordinate))
          wall.copies.push_back(read_cell(rest, copies, "this wall already has a copy"));
    }
    return wall;
  }

  Fireball read_fireball(const Statement& statement) {
    Fireball fireball{.id = std::string(plain(statement.id))};
    for (const auto& [part, text, values] : statement.clauses) {
      if (part == Part::trigger_every) fireball.every = number(values[0], trigger_interval);
      if (part == Part::trigger_at) fireball.x = number(values[0], column_);
      if (part == Part::row) fireball.y = number(values[0], row);
      if (part == Part::speed) fireball.speed = number(values[0], speed);
    }
    return fireball;
  }

  std::vector<int> read_list(Kind kind, const std::vector<Token>& ids) {
    std::vector<int> indices;
    Seen seen;
    for (const Token id : ids) {
      const std::optional<int> index = checker_.find(kind, id);
      if (!index) continue;
      indices.push_back(*index);
      if (!seen.insert(*index).second && checker_.is_first(id))
        checker_.fault(id, fmt::format("{} {} is already in this list", noun(kind), in_quotes(id)),
                       fmt::format("Name each {} only once in a list.", noun(kind)));
    }
    return indices;
  }

  Cell read_cell(std::span<const Token> coordinate, Seen& seen, std::string_view if_repeated) {
    const std::optional<int> x = checker_.number(coordinate[1], column_);
    const std::optional<int> y = checker_.number(coordinate[2], row);
    if (!x || !y) return {};
    if (!seen.insert(*x * rows + *y).second && checker_.is_first(coordinate[0]))
      checker_.fault(coordinate[0], fmt::format("{} at ({}, {})", if_repeated, *x, *y),
                     "Remove one of the two, or move it to another place.");
    return {*x, *y};
  }

  Checker checker_;
  Course course_;
  Limits column_{"x, the column", 0, game_width.high - 1,
                 ": the last column is one less than the game's width"};
};

}  // namespace

Course read_course(const TextFile& file) { return Reader(file, parse_statements(file)).finish(); }

}  // namespace gparcade::runner
