#include <map>
#include <set>

#include "games/runner/agents.hpp"
#include "games/runner/generator.hpp"
#include "games/runner/solver.hpp"
#include "games/runner/view.hpp"
#include "games/shipped.hpp"
#include "tests/games/runner/courses.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::runner {
namespace {

/// A short course that is crowded with portals, and often cannot be won.
Course crowded_course(Seed seed) {
  Random random(seed);
  Course course{.title = "T", .width = 7, .reward = 7, .reward_distance = 3};
  const auto stage = [&](bool is_substage) {
    CourseStage made{.id = "1", .is_substage = is_substage, .speed = random.between(5, 10)};
    for (int i = random.between(1, 4); i > 0; --i) {
      made.walls.push_back(static_cast<int>(course.walls.size()));
      course.walls.push_back(
          {"w", random.between(1, 4), random.between(1, 3), {{random.between(2, 6), random.below(rows)}}});
      made.fireballs.push_back(static_cast<int>(course.fireballs.size()));
      course.fireballs.push_back(
          {"f", random.below(2), random.below(7), random.below(rows), random.between(1, 10)});
    }
    const int column = random.between(1, 5);
    for (int row = 0; row < rows && !is_substage; ++row)
      if (random.chance(0.8)) made.portals.push_back({{column + random.below(8) / 7, row}, random.below(2)});
    random.shuffle(made.portals);
    return made;
  };
  course.substages = {stage(true), stage(true)};
  course.levels = {stage(false), stage(false)};
  return course;
}

bool some_play_wins(const Course& course) {
  std::set<std::array<int, 8>> seen;
  std::vector<State> open{start_of(std::make_shared<const Track>(course))};
  while (!open.empty()) {
    const State from = std::move(open.back());
    open.pop_back();
    for (const Action move : {stay, up, down}) {
      State to = from;
      play_tick(to, move);
      if (to.status == Status::won) return true;
      const auto [clock, y] = to.bookmark.value_or(State::Bookmark{});
      const int substage = to.bookmark ? static_cast<int>(&to.stage() - to.course().substages.data()) : -1;
      const std::array key = {to.level, substage, to.clock,       to.y,
                              clock,    y,        to.used_column, static_cast<int>(to.used_portals)};
      if (to.status == Status::playing && seen.insert(key).second) open.push_back(to);
    }
  }
  return false;
}

/// Whether a player at `y` dies on a tick, from the boxes of all things.
bool boxes_kill(const Course& course, const CourseStage& stage, int t, int y) {
  const auto touches = [y](int left, int top, int width, int height) {
    return left < 90 && left + width > 45 && top < y + 32 && top + height > y;
  };
  bool dead = y < 5 || y > 468;
  for (const int index : stage.walls)
    for (const Wall& wall = course.walls[index]; const Cell cell : wall.copies)
      dead |= touches(50 * cell.x - stage.speed * t, 50 * cell.y, 50 * wall.width, 50 * wall.height);
  for (const int index : stage.fireballs) {
    const Fireball& ball = course.fireballs[index];
    const int speed = stage.speed + ball.speed;
    if (ball.every == 0) dead |= touches(25 * ball.x - speed * t, 50 * ball.y, 10, 26);
    for (int born = 0; ball.every > 0 && born <= t; born += 25 * ball.every)
      dead |= touches(1000 - speed * (t - born), 50 * ball.y, 10, 26);
  }
  return dead;
}

const Manual& manual() {
  static const Manual declared = [] {
    Manual made;
    Table<Runner> table(made);
    Runner::declare(table);
    return made;
  }();
  return declared;
}

int wins(const Runner& game, std::string_view agent, int episodes) {
  int won = 0;
  for (int seed = 0; seed < episodes; ++seed) {
    State state = game.start(seed);
    Now now(game, state);
    const Policy policy = std::ranges::find(manual().agents, agent, &Agent::name)->begin_episode(seed);
    while (game.step(state, policy(now))) ++now.tick;
    won += game.outcome(state).won ? 1 : 0;
  }
  return won;
}

float sense(const State& state, std::string_view sensor, Action move = stay) {
  static const auto game = test::game_with<Runner>();
  Now now(game, state);
  std::array<float, max_candidates> values{};
  manual().language[manual().language.find(sensor).value()].measure(now, {{move}, 1}, values.data());
  return values[0];
}

}  // namespace

TEST_CASE("the timeline kills exactly where boxes overlap") {
  for (Seed seed = 0; seed < 12; ++seed) {
    const Course course = seed % 3 == 0 ? generate_course(seed, hardest) : crowded_course(seed);
    const Timeline timeline(course, course.levels[0]);
    int differences = 0;
    for (int t = 1; t <= timeline.length; ++t)
      for (int y = 3; y <= 471; y += 6)
        differences += ((timeline.deadly(t) & body_strips[height_of(y)]) != 0) !=
                       boxes_kill(course, timeline.stage, t, y);
    CHECK(differences == 0);
  }
}

TEST_CASE("each kind of death has its tick and cause") {
  const auto dies = [](const std::string& statements, Action move) {
    State state = start_with(statements);
    hold(state, move);
    return cause_of_death(state) + " on " + std::to_string(state.ticks);
  };
  CHECK(dies("create level 1", up) == "the ceiling on 39");
  CHECK(dies("create level 1", down) == "the floor on 39");
  CHECK(dies("create level 1 with speed 2 with walls w create wall w of height 1 and width 1 at (4,5)",
             stay) == "wall w on 56");
  CHECK(dies("create level 1 with fireballs f create fireball f trigger at x=8 at y=5", stay) ==
        "fireball f on 56");
  CHECK(dies("create level 1 with fireballs f create fireball f trigger every 9 units at y=5 with speed 9",
             stay) == "fireball f on 92");
  // The wall's second column lies past the goal, and is still in the way on the last tick.
  CHECK(dies("create level 1 with speed 10 with walls w create wall w of height 1 and width 2 at (19,5)",
             stay) == "wall w on 87");
}

TEST_CASE("distance pays exactly, across levels of different speeds") {
  State state = start_of(
      std::make_shared<const Track>(course_of("create a game called T of width 5 reward 7 every 3 units "
                                              "create level 1 with speed 3 create level 2 with speed 7")));
  hold(state, up, 54);
  CHECK(state.status == Status::hit_ceiling);
  restart_level(state);
  hold(state, up, 4);
  hold(state, stay, 50);
  CHECK((state.level == 1 && state.clock == 0 && state.y == 213));
  hold(state, stay);
  CHECK(state.status == Status::won);
  CHECK(state.distance == 54 * 3 + 23 * 7);
  CHECK(state.score == 7 * state.distance / 150);
}

TEST_CASE("portals work once each, in the order of the file, and the level resumes where it stood") {
  State state = start_with(
      "create level 1 with speed 10 if hit (4,5) go to substage b if hit (4,4) go to substage a\n"
      "create substage a with speed 10 score / 7 create substage b with speed 10 score - 1000");
  hold(state, stay, 12);
  CHECK((state.stage().id == "b" && state.clock == 0 && state.score == 120 - 1000));
  hold(state, down, 10);
  hold(state, stay, 82);
  CHECK((state.stage().id == "1" && state.clock == 12 && state.y == start_y));
  CHECK(std::ranges::count(things_in_view(state), Thing::Kind::portal, &Thing::kind) == 1);
  hold(state, stay, 1);
  CHECK((state.stage().id == "a" && state.score == 50 / 7));

  State restarted = state;
  restart_level(restarted);
  CHECK((restarted.stage().id == "1" && restarted.score == 0 && restarted.distance == 0 &&
         !restarted.bookmark));
  hold(restarted, stay);
  CHECK((restarted.status == Status::won && restarted.portals_entered == 2 && restarted.ticks == 3 * 92));
}

TEST_CASE("death comes before a portal") {
  State state = start_with(
      "create level 1 with walls 1 if hit (4,5) go to substage 1 create substage 1\n"
      "create wall 1 of height 1 and width 1 at (4,5)");
  hold(state, stay);
  CHECK((state.status == Status::hit_wall && state.portals_entered == 0));
}

TEST_CASE("the score saturates and divides toward zero") {
  CHECK(ScoreRule{'/', 2}(-7) == -3);
  CHECK(ScoreRule{'*', 1000}(INT64_MAX / 10) == INT64_MAX);
  CHECK(ScoreRule{'*', 1000}(INT64_MIN / 10) == INT64_MIN);
  CHECK(ScoreRule{'+', 5}(INT64_MAX - 1) == INT64_MAX);
  CHECK(ScoreRule{'-', 5}(INT64_MIN + 1) == INT64_MIN);
}

TEST_CASE("a time limit ends the episode, and fitness ranks progress above score") {
  const auto game = test::game_with<Runner>({{"level", "meadow"}, {"time_limit", "10"}});
  State state = game.start(0);
  State rich = state;
  while (game.step(state, stay)) continue;
  CHECK(game.trace_row(state) == "237,6,level 1,timeout");
  hold(rich, stay, 9);
  rich.score = INT64_MAX;
  CHECK(game.outcome(rich).fitness < game.outcome(state).fitness);
  rich.clock = state.clock;
  CHECK(game.outcome(rich).fitness > game.outcome(state).fitness);
}

TEST_CASE("the view holds the boxes of what is on the screen") {
  State state = start_with(
      "create level 1 with speed 2 with walls w with fireballs f\n"
      "create wall w of height 2 and width 1 at (0,0), (6,1) create fireball f trigger every 1 unit at y=9");
  hold(state, stay, 30);
  std::vector<std::array<int, 4>> boxes;
  for (const Thing& thing : things_in_view(state))
    boxes.push_back({thing.left, thing.top, thing.width, thing.height});
  CHECK(
      boxes ==
      std::vector<std::array<int, 4>>{
          {240, 50, 50, 100}, {940, 0, 50, 500}, {985, 450, 10, 26}, {910, 450, 10, 26}, {45, 237, 45, 32}});
}

TEST_CASE("the solver agrees with trying every play") {
  int winnable = 0;
  constexpr int courses = 60;
  for (Seed seed = 0; seed < courses; ++seed) {
    const Course course = crowded_course(seed);
    const bool solved = !find_dead_end(course);
    INFO(seed);
    CHECK(solved == some_play_wins(course));
    winnable += solved ? 1 : 0;
  }
  CHECK((winnable > 10 && winnable < courses - 10));
}

TEST_CASE("the solver names the dead end, and knows that a portal can be one") {
  const auto dead_end = [](const std::string& statements) {
    return find_dead_end(course_of(game_line + statements));
  };
  const std::string walls =
      "create wall shut of height 10 and width 1 at (12,0) create wall slit of height 9 and width 1 at "
      "(9,1)\n";
  const auto end = dead_end(walls + "create level 1 create level 2 with walls shut");
  CHECK((end && end->level == 1 && end->column == 12));
  const std::string through_portal =
      walls + "create level 1 with walls slit if hit (9,0) go to substage 1 create substage 1 ";
  CHECK(!dead_end(through_portal));
  CHECK(dead_end(through_portal + "with walls shut"));
}

TEST_CASE("shipped and generated courses can be won, but not by standing still") {
  CHECK(shipped_level_names("runner").size() == 5);
  for (const std::string& name : shipped_level_names("runner")) {
    const auto game = test::game_with<Runner>({{"level", name}});
    INFO(name << ": " << game.dead_end(0).value_or(""));
    CHECK(game.winnable(0));
    CHECK(wins(game, "still", 1) == 0);
  }
  for (Seed seed = 0; seed < 200; ++seed)
    CHECK(!find_dead_end(generate_course(seed, easiest + seed % hardest)));
}

TEST_CASE("generated courses defeat simple play, and are fair to a player who plans") {
  const auto game = test::game_with<Runner>();
  CHECK(wins(game, "still", 200) < 10);
  CHECK(wins(game, "random", 200) < 10);
  CHECK(wins(game, "dodger", 200) < 100);
  CHECK(wins(game, "planner", 200) > 190);
}

TEST_CASE("sensors measure what a move would lead to") {
  State state = start_with(
      "create level 1 with speed 5 with walls top, bottom with fireballs slow, fast if hit (12,1) go to "
      "substage 1\n"
      "create substage 1 score - 1\n"
      "create wall top of height 2 and width 1 at (8,0) create wall bottom of height 5 and width 1 at (8,4)\n"
      "create fireball slow trigger at x=12 at y=0 create fireball fast trigger at x=16 at y=7 with speed 5");
  const std::vector<std::pair<std::string, double>> readings = {
      {"y", 4.74},          {"off-centre", 0.06}, {"room-up", 4.74},     {"room-down", 4.62},
      {"time-ahead", 2.48}, {"wall-dx", 6.2},     {"gap-dy", -2.06},     {"gap-distance", 2.06},
      {"gap-size", 2},      {"fire-dx", 6.2},     {"fire-dy", 2.2},      {"fire-speed", 10},
      {"portal-dx", 10.2},  {"portal-dy", -3.56}, {"portal-gain", -1},   {"speed", 5},
      {"goal-dx", 99},      {"in-substage", 0},   {"escape-time", 2.48}, {"survival-time", 99}};
  for (const auto& [sensor, value] : readings) {
    INFO(sensor);
    CHECK(sense(state, sensor) == Approx(value));
  }
  CHECK(sense(state, "y", up) == Approx(4.62));
  CHECK(sense(state, "move", up) == -1);
  CHECK(sense(state, "escape-time", up) == 99);
  hold(state, up, 15);
  hold(state, stay, 50);
  CHECK(sense(state, "room-up") == Approx(0.94));
  CHECK(sense(state, "room-down", down) == Approx(0.3));
  CHECK(sense(state, "time-below") == 0);
  CHECK(sense(state, "time-above", down) == 99);
  CHECK(sense(state, "fire-dx") == 99);
  CHECK(sense(state, "goal-dx") == Approx(11.7));
}

TEST_CASE("a forecast says how long each manoeuvre lasts, across its pages") {
  Course course = generate_course(3, hardest);
  CourseStage& stage = course.levels[0];
  course.width = 60;
  stage.speed = 1;
  const Timeline timeline(course, stage);
  const std::array pages = {Forecast(course, timeline, 0), Forecast(course, timeline, 1)};
  const int horizon = pages[0].horizon();
  const auto lasts = [&](int clock, int y, int step, int steps) {
    for (int tick = 0; tick < horizon && clock + 1 + tick <= timeline.length; ++tick)
      if (boxes_kill(course, stage, clock + 1 + tick, y + step * std::min(tick, steps))) return tick;
    return horizon;
  };
  for (const int clock : {0, 300, 700, 2040, 2047, 2048, timeline.length - 1})
    for (const int y : {9, 123, 237, 399}) {
      const Outlook& seen = pages[clock / Forecast::page_ticks].after(clock);
      int climbing = 0;
      for (int steps = 0; steps < horizon; steps++)
        climbing = std::max(climbing, lasts(clock, y, -stride, steps));
      CHECK(seen.holding[height_of(y)] == lasts(clock, y, 0, 0));
      CHECK(seen.climbing[height_of(y)] == climbing);
    }
}

TEST_CASE("every set names primitives that exist") {
  for (const NamedSet& set : manual().language.sets)
    for (const std::string& name : set.primitives) CHECK(manual().language.find(name));
}

TEST_CASE("the worked examples, replayed as traces", "[reference]") {
  struct Example {
    std::string file, opening, ending;
    std::map<int, std::string> rows;  ///< By tick; the last is the end of the game.
  };
  const std::vector<Example> examples = {
      {"example.txt",
       "",
       "won",
       {{303, "237,909,level 1,running"},
        {304, "237,1412,substage 2,running"},
        {581, "237,2520,substage 2,running"},
        {582, "237,2524,level 1,running"},
        {649, "237,2725,level 2,running"},
        {927, "237,3837,level 2,won"}}},
      {"example.txt",
       std::string(16, 'D'),
       "won",
       {{237, "333,1422,substage 1,running"},
        {772, "333,10953,substage 3,running"},
        {1243, "333,12466,level 2,won"}}},
      {"example.txt", std::string(11, 'D'), "fireball 3", {{91, "303,273,level 1,dead"}}},
      {"example.txt", std::string(14, 'U'), "fireball 2", {{44, "153,132,level 1,dead"}}},
      {"example.txt", std::string(99, 'U'), "wall 2", {{32, "45,96,level 1,dead"}}},
      {"example.txt", std::string(99, 'D'), "the floor", {{39, "471,117,level 1,dead"}}},
      {"complex_input.txt", "", "wall 1", {{21, "237,12,level 1,dead"}}},
  };
  for (const auto& [file, opening, ending, expected] : examples) {
    const auto path = test::reference_data("runner/" + file);
    if (!path) return;
    const auto game = test::game_with<Runner>({{"level", *path}});
    State state = game.start(0);
    std::vector<std::string> trace;
    for (bool running = true; running; trace.push_back(game.trace_row(state))) {
      const std::string letter = trace.size() < opening.size() ? opening.substr(trace.size(), 1) : "-";
      running = game.step(state, Runner::parse_action(letter).value());
    }
    REQUIRE(std::ssize(trace) == expected.rbegin()->first);
    for (const auto& [tick, row] : expected) CHECK(trace[tick - 1] == row);
    CHECK((state.status == Status::won ? "won" : cause_of_death(state)) == ending);
  }
}

TEST_CASE("the original's samples load and can be won", "[reference]") {
  for (const std::string name : {"example.txt", "input.txt", "complex_input.txt"})
    if (const auto path = test::reference_data("runner/" + name))
      CHECK(test::game_with<Runner>({{"level", *path}}).winnable(0));
}

}  // namespace gparcade::runner
