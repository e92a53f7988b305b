#include "games/runner/generator.hpp"

#include <algorithm>

#include "games/runner/solver.hpp"

namespace gparcade::runner {
namespace {

constexpr int course_width = 30;
constexpr int level_count = 3;
/// A stage may be entered at any height, so it opens with room to move.
constexpr int first_wall_column = 7;
constexpr int tries_per_difficulty = 20;
constexpr std::array<ScoreRule, 6> score_rules = {
    {{'+', 200}, {'+', 500}, {'*', 2}, {'*', 3}, {'-', 200}, {'/', 2}}};

template <class Item>
std::string next_id(const std::vector<Item>& items) {
  return std::to_string(items.size() + 1);
}

class Generator {
 public:
  Generator(Seed seed, int difficulty) : random_(seed, Purpose::level), difficulty_(difficulty) {
    course_ = {.title = "Generated_" + std::to_string(seed), .width = course_width, .reward = 10};
  }

  Course generate() && {
    Heights heights = start_heights();
    for (int level = 0; level < level_count; ++level) {
      Heights any_height = Heights().set();
      const ScoreRule score = random_.pick(score_rules);
      course_.substages.push_back(
          passable({.id = next_id(course_.substages), .is_substage = true, .score = score}, any_height));
      const Portal portal{{random_.between(first_wall_column, course_width - 1), random_.below(rows)}, level};
      course_.levels.push_back(passable({.id = next_id(course_.levels), .portals = {portal}}, heights));
    }
    return std::move(course_);
  }

 private:
  /// Fills the stage until it can be crossed from one of `heights`, which become those at its goal.
  /// Repeated failure makes it easier, and at last empty, so this ends.
  CourseStage passable(const CourseStage& blank, Heights& heights) {
    const std::size_t walls = course_.walls.size();
    const std::size_t fireballs = course_.fireballs.size();
    for (int tries = 0;; ++tries) {
      stage_ = blank;
      if (const int difficulty = difficulty_ - tries / tries_per_difficulty; difficulty >= easiest) {
        stage_.speed = 2 + difficulty / 3 + random_.below(3);
        add_obstacles(difficulty);
        add_fireballs(difficulty);
      }
      if (const Heights at_goal = Solver(course_).cross(stage_, heights).at_goal; at_goal.any()) {
        heights = at_goal;
        return stage_;
      }
      course_.walls.resize(walls);
      course_.fireballs.resize(fireballs);
    }
  }

  void add_obstacles(int difficulty) {
    constexpr int widest_obstacle = 4;
    const int least_space = 5 - difficulty / 3;
    for (int x = first_wall_column; x + widest_obstacle <= course_width;) {
      const int kind = random_.below(difficulty < 3 ? 2 : 3);
      x += kind == 0 ? add_gate(x, difficulty) : kind == 1 ? add_block(x) : add_dead_end(x);
      x += least_space + random_.below(3);
    }
  }

  // Each of these three returns the obstacle's width.
  int add_gate(int x, int difficulty) {
    const int opening = std::max(1, 3 - difficulty / 4 + random_.below(2) - difficulty / 10);
    const int top = random_.below(rows - opening + 1);
    add_wall({x, 0}, top, 1);
    add_wall({x, top + opening}, rows - top - opening, 1);
    return 1;
  }

  int add_block(int x) {
    const int height = random_.between(3, 6);
    const int width = random_.between(1, 3);
    add_wall({x, random_.below(rows - height + 1)}, height, width);
    return width;
  }

  /// A shelf that makes two lanes, of which one is closed at the far end.
  int add_dead_end(int x) {
    const int width = random_.between(3, 4);
    const int shelf = random_.between(2, rows - 3);
    const int end = x + width - 1;
    add_wall({x, shelf}, 1, width);
    if (random_.chance(0.5))
      add_wall({end, 0}, shelf, 1);
    else
      add_wall({end, shelf + 1}, rows - shelf - 1, 1);
    return width;
  }

  void add_wall(Cell corner, int height, int width) {
    if (height == 0) return;
    stage_.walls.push_back(static_cast<int>(course_.walls.size()));
    course_.walls.push_back({next_id(course_.walls), height, width, {corner}});
  }

  void add_fireballs(int difficulty) {
    for (int i = 0; i < (difficulty + 1) / 2; ++i)
      add_fireball({.every = random_.between(5 - difficulty / 2, 8 - difficulty / 2) + 1}, difficulty);
    for (int i = 0; i < difficulty / 2; ++i)
      add_fireball({.x = random_.between(course_width / 2, course_width - 1)}, difficulty);
  }

  void add_fireball(Fireball fireball, int difficulty) {
    fireball.id = next_id(course_.fireballs);
    fireball.y = random_.below(rows);
    fireball.speed = random_.between(1, difficulty);
    stage_.fireballs.push_back(static_cast<int>(course_.fireballs.size()));
    course_.fireballs.push_back(std::move(fireball));
  }

  Random random_;
  int difficulty_;
  Course course_;
  CourseStage stage_;
};

}  // namespace

Course generate_course(Seed seed, int difficulty) { return Generator(seed, difficulty).generate(); }

}  // namespace gparcade::runner
