#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gparcade::runner {

/// A place on the grid, in units.
struct Cell {
  int x = 0;
  int y = 0;
};

struct Wall {
  std::string id;
  int height = 1;
  int width = 1;
  std::vector<Cell> copies;  ///< The top left corner of each.
};

struct Fireball {
  std::string id;
  int every = 0;  ///< The N of `trigger every N units`; 0 for a fireball that flies once.
  int x = 0;      ///< Where one that flies once starts, in half units.
  int y = 0;
  int speed = 1;

  bool repeats() const { return every > 0; }
};

struct Portal {
  Cell cell;
  int substage = 0;  ///< An index into Course::substages.
};

/// What entering a substage does to the score.
struct ScoreRule {
  char sign = '+';
  int operand = 0;

  /// Saturates, and divides toward zero.
  std::int64_t operator()(std::int64_t score) const {
    std::int64_t result = 0;
    switch (sign) {
      case '+': return __builtin_add_overflow(score, operand, &result) ? INT64_MAX : result;
      case '-': return __builtin_sub_overflow(score, operand, &result) ? INT64_MIN : result;
      case '/': return score / operand;
      default:
        if (!__builtin_mul_overflow(score, operand, &result)) return result;
        return score < 0 ? INT64_MIN : INT64_MAX;
    }
  }
};

/// A level or a substage.
struct CourseStage {
  std::string id;
  bool is_substage = false;
  int speed = 1;
  std::vector<int> walls;      ///< Indices into Course::walls.
  std::vector<int> fireballs;  ///< Indices into Course::fireballs.
  std::vector<Portal> portals;
  ScoreRule score;

  std::string name() const { return (is_substage ? "substage " : "level ") + id; }
};

/// A program in the course language that has passed every check.
struct Course {
  std::string title;
  int width = 0;  ///< Of every stage, in units.
  int reward = 0;
  int reward_distance = 1;
  std::vector<CourseStage> levels;  ///< In the order of play.
  std::vector<CourseStage> substages;
  std::vector<Wall> walls;
  std::vector<Fireball> fireballs;
};

}  // namespace gparcade::runner
