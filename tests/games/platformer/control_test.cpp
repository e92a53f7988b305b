#include <fmt/format.h>

#include <cstdlib>
#include <map>

#include "games/platformer/control/agent.hpp"
#include "games/platformer/control/agents.hpp"
#include "tests/games/platformer/scene.hpp"
#include "tests/support/files.hpp"

namespace {
thread_local long allocations = 0;
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes);
}
void* operator new(std::size_t bytes) { return operator new(bytes, std::nothrow); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

namespace gparcade::platformer {
namespace {

using test::game_with;

template <class MakeAgent>
double win_rate(int difficulty, int episodes, MakeAgent make_agent) {
  const auto game = game_with<Platformer>({{"difficulty", std::to_string(difficulty)}});
  double wins = 0;
  for (int seed = 0; seed < episodes; ++seed) wins += play(game, make_agent(seed), seed).won;
  return wins / episodes;
}

/// What a primitive of the game's table says about a scene.
class Sensors {
 public:
  explicit Sensors(const Scene& scene) : state_{scene} {
    Table<Platformer> table(manual_);
    Platformer::declare(table);
  }

  bool holds(std::string_view name, std::vector<float> arguments = {}) {
    now_.arguments = arguments.data();
    return find(name).test(now_);
  }
  float measure(std::string_view name, int plan) {
    std::array<float, max_candidates> values{};
    find(name).measure(now_, {{plan}, 1}, values.data());
    return values[0];
  }
  std::string keys(std::vector<float> arguments) {
    now_.arguments = arguments.data();
    return Platformer::action_name(*find("keys").act(now_));
  }

 private:
  const Primitive& find(std::string_view name) const {
    return manual_.language[manual_.language.find(name).value()];
  }

  Manual manual_;
  Platformer game_ = game_with<Platformer>();
  State state_;
  Situation<Platformer> now_{game_, state_};
};

}  // namespace

TEST_CASE("MarioAI's recorded games repeat bit for bit, and the sample agents press its keys",
          "[reference]") {
  const auto folder = test::reference_data("platformer");
  if (!folder) return;
  const std::map<std::string, std::function<Keys(const View&)>> agents = {{"sprinter", SprinterAgent{}},
                                                                          {"jumper", JumperAgent{}},
                                                                          {"forward", ForwardAgent{}},
                                                                          {"shooter", ShooterAgent{}}};
  int games = 0;
  for (const auto& entry : std::filesystem::directory_iterator(*folder / "traces")) {
    const std::string name = entry.path().stem(), level = *folder / "levels" / (name + ".txt");
    CAPTURE(name);
    const auto game = game_with<Platformer>({{"level", level}});
    CHECK(game.level_source(0) == read_text_file(level).text);
    const auto agent = agents.find(name.substr(3, name.size() - 6));
    const TextFile trace = read_text_file(entry.path());
    State state = game.start(0);
    for (const auto [number, row] : trace.lines()) {
      if (number == 1) continue;
      const auto first = row.find(',') + 1;
      Keys keys = *Platformer::parse_action(row.substr(first, row.find(',', first) - first));
      if (agent != agents.end() && game.asks(state)) keys = agent->second(View(state));
      game.step(state, keys);
      REQUIRE(fmt::format("{},{},{}", state.tick, Platformer::action_name(keys), game.trace_row(state)) ==
              row);
    }
    CHECK(state.status != Status::running);
    ++games;
  }
  CHECK(games == 45);
}

TEST_CASE("the sample agents win about as often as on MarioAI's levels") {
  // MarioAI's rates are over 200 levels, as ours are; 0.15 is three standard errors of a difference.
  const auto near = [](double rate) { return Approx(rate).margin(0.15); };
  CHECK(win_rate(0, 10, [](Seed) { return SprinterAgent{}; }) == 1);
  CHECK(win_rate(1, 10, [](Seed) { return SprinterAgent{}; }) == 0);
  CHECK(win_rate(2, 200, [](Seed) { return JumperAgent{}; }) == near(0.73));
  CHECK(win_rate(2, 200, [](Seed) { return ShooterAgent{}; }) == near(0.58));
  CHECK(win_rate(3, 200, [](Seed) { return ForwardAgent{}; }) == near(0.40));
  CHECK(win_rate(3, 200, [](Seed seed) { return RandomAgent(seed); }) == near(0.235));
  CHECK(win_rate(6, 200, [](Seed) { return JumperAgent{}; }) == Approx(0.08).margin(0.08));
}

TEST_CASE("the scripted look-ahead wins most hard levels") {
  CHECK(win_rate(8, 50, [](Seed) { return LookaheadAgent{}; }) > 0.75);
}

TEST_CASE("no tick allocates, even from one level to the next") {
  const auto game = game_with<Platformer>({{"levels", "3"}, {"difficulty", "6"}});
  State state = game.start(1);
  LookaheadAgent agent;
  const long before = allocations;
  while (game.step(state, agent(View(state)))) continue;
  const long after = allocations;
  CHECK(after == before);
  CHECK(state.level_index > 0);
}

TEST_CASE("the view is 19 cells square, and shows what tiles and objects look like") {
  Scene scene(level_with({"...+-XTP5oU.?"}));
  const std::vector looks = {SeenTile::nothing, SeenTile::block,   SeenTile::ledge,    SeenTile::other,
                             SeenTile::tube,    SeenTile::brick,   SeenTile::question, SeenTile::coin,
                             SeenTile::block,   SeenTile::nothing, SeenTile::nothing};
  scene.put(Kind::spiky, 190, -1, 100);
  scene.put(Kind::goomba, 200, -1, 100);
  scene.hold("-");
  const View view(scene);
  for (int column = 0; column <= 10; ++column) CHECK(view.tile(column, 0) == looks[column]);
  CHECK(view.tile(0, 1) == SeenTile::block);
  CHECK(view.tile(0, 2) == SeenTile::nothing);
  CHECK(view.tile(-3, 1) == SeenTile::nothing);
  CHECK(view.x_in_cell() == 8);
  CHECK(view.y_in_cell() == 15);

  REQUIRE(view.objects().size() == 1);
  const SeenObject spiky = view.objects()[0];
  CHECK(Cell{spiky.column, spiky.row} == Cell{9, -7});
  CHECK(spiky.dx == 148.25);
  CHECK(spiky.moved_x == -1.75);
  CHECK((spiky.dangerous() && !spiky.shootable() && !spiky.stompable() && !spiky.collectible()));
}

TEST_CASE("what is out of view changes no decision of the look-ahead") {
  const auto game = game_with<Platformer>({{"difficulty", "8"}});
  State state = game.start(3);
  LookaheadAgent agent, deceived;
  for (Keys keys = key::none; game.step(state, keys);) {
    State other = state;
    other.player.vx = other.player.vy = 0;
    other.player.jump_counter = other.player.immunity = 0;
    for (Object& object : other.objects) object.facing = object.vy = 0;
    const Cell centre = state.player.own_cell();
    Size{}.for_each_cell([&](Cell place) {
      if (std::abs(place.column - centre.column) > 9 || std::abs(place.row - centre.row) > 9)
        other.tiles.set(place, Tile::ledge);
    });
    keys = agent(View(state));
    REQUIRE(deceived(View(other)) == keys);
  }
  CHECK(state.tick > 300);
}

TEST_CASE("a forecast is what the game then does") {
  const int plan = GENERATE(range(0, lane_count));
  const Keys wish = plans[plan];
  Level level = level_with({".........----", "......#", "......#........#"}, Mode::large);
  Scene scene(level);
  Forecaster forecaster;
  const auto hold = [&](Keys keys, int ticks) {
    for (; ticks > 0; --ticks) {
      scene.play_tick(forecaster.keys_for(keys, View(scene)));
      forecaster.observe(View(scene));
    }
  };
  hold(key::right, GENERATE(3, 9));
  hold(key::right | key::jump, GENERATE(0, 3, 12));
  const Avatar before = scene.player;
  Forecasts forecasts;
  forecaster.forecast(plans, forecasts);
  const Forecast& forecast = forecasts[plan];
  hold(wish, forecast_ticks);
  CHECK(forecast.progress == Approx(scene.player.x - before.x).margin(0.01));
  CHECK(forecast.height_gained == before.y - scene.player.y);
  CHECK(forecast.ends_grounded == scene.player.grounded);
}

TEST_CASE("the look-ahead's sensors foresee damage, stomps, gaps and walls") {
  constexpr int dash = 0, leap = 1, wait = 4, retreat = 6;
  SECTION("an enemy that turns at a wall") {
    Scene scene(level_with({"....#"}));
    scene.put(Kind::spiky, 54, 1);
    scene.hold("-");
    Sensors sensors(scene);
    CHECK(sensors.measure("hurt", wait) == 1);
    CHECK(sensors.measure("hurt", retreat) == 0);
    CHECK(sensors.measure("clearance", retreat) > 0);
    CHECK(sensors.measure("blocked", dash) == 1);
    const int ticks = scene.hold_until("-", [&] { return scene.player.mode == Mode::large; });
    CHECK(sensors.measure("safe-time", wait) == Approx((ticks - 1) / 12.0));
  }
  SECTION("a stomp") {
    Scene scene;
    scene.put(Kind::goomba, 48, -1);
    scene.drop();
    scene.hold("-");
    Sensors sensors(scene);
    CHECK(sensors.measure("stomps", wait) == 1);
    CHECK(sensors.measure("hurt", wait) == 0);
  }
  SECTION("a gap") {
    Level level = level_with();
    for (const int column : {4, 5, 6}) level.tiles.set({column, 14}, Tile::air);
    Sensors sensors{Scene(level)};
    CHECK(sensors.measure("gap-in-view", wait) == 1);
    CHECK(sensors.measure("pit", dash) == 1);
    CHECK(sensors.measure("pit", leap) == 0);
  }
}

TEST_CASE("the reactive sensors measure the view") {
  Level level = level_with({"........#"});
  level.tiles.set({5, 14}, Tile::air);
  Scene scene(level);
  scene.put(Kind::spiky, 71.75, -1);
  scene.hold("S");
  Sensors sensors(scene);
  for (const auto& [name, pixels] :
       {std::pair{"wall-within", 88.0F}, {"drop-within", 40}, {"gap-within", 40}, {"gap-at", 40}}) {
    CHECK(sensors.holds(name, {pixels}));
    CHECK_FALSE(sensors.holds(name, {pixels - 1}));
  }
  CHECK(sensors.holds("solid", {0, 1}));
  CHECK_FALSE(sensors.holds("solid", {3, 1}));

  constexpr float any = 0, stompable = 1, other = 2;
  CHECK(sensors.holds("enemy", {other, 30, 0, 4, 4, 0}));
  CHECK_FALSE(sensors.holds("enemy", {stompable, 30, 0, 4, 4, 0}));
  CHECK(sensors.holds("enemy-near", {any, 16, 4, 8}));
  CHECK_FALSE(sensors.holds("enemy-near", {any, 16, 4, 7}));
  CHECK(sensors.keys({0, 1, 1, 1}) == "RJ");
}

TEST_CASE("the reactive sensors allow for speed and height") {
  Scene scene;
  scene.tiles.set({5, 14}, Tile::air);
  scene.drop();
  scene.player.vx = 4;
  scene.hold("-");
  Sensors sensors(scene);
  CHECK(sensors.holds("gap-in", {9, 0}));
  CHECK_FALSE(sensors.holds("gap-in", {9, -1}));
  CHECK(sensors.holds("floor-within", {2}));
  CHECK_FALSE(sensors.holds("floor-within", {1}));
}

TEST_CASE("an action is any of the letters LRDJS") {
  CHECK(Platformer::action_name(*Platformer::parse_action("SJR")) == "RJS");
  CHECK(Platformer::parse_action("-") == key::none);
  CHECK_FALSE(Platformer::parse_action("RX"));
  CHECK_FALSE(Platformer::parse_action(""));
}

}  // namespace gparcade::platformer
