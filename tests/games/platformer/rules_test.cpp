#include "tests/games/platformer/scene.hpp"

namespace gparcade::platformer {

TEST_CASE("running gains speed against drag, and a slow player stops dead") {
  Scene scene;
  scene.hold("R");
  CHECK(scene.player.x == 40.6F);
  CHECK(scene.player.vx == 0.6F * 0.89F);
  scene.hold("-", 2);
  CHECK(scene.player.vx == 0);
  scene.hold("RS", 100);
  CHECK(scene.player.vx == Approx(1.2 * 0.89 / 0.11).epsilon(1e-4));
  scene.hold("LS", 200);
  CHECK(scene.player.x == 0);
}

TEST_CASE("a resting player's vy decays to a subnormal that still finds the floor") {
  Scene scene;
  float vy = scene.player.vy;
  for (int tick = 0; tick < 800; ++tick) {
    scene.hold("-");
    vy *= 0.85F;
    REQUIRE(scene.player.vy == vy);
  }
  CHECK(std::fpclassify(vy) == FP_SUBNORMAL);
  CHECK(scene.player.grounded);
}

TEST_CASE("a jump is as high as J is long, and J must go up before the next") {
  Scene full, tapped;
  full.hold("J", 8);
  CHECK(ground_y - full.player.y == Approx(1.9 * (7 + 7 + 6 + 5 + 4 + 3 + 2 + 1)));
  full.hold("J", 40);
  CHECK(full.player.grounded);
  tapped.hold("J");
  tapped.hold("-");
  CHECK(ground_y - tapped.player.y == Approx(13.3 + 13.3 * 0.85 - 3));
}

TEST_CASE("a wall stops the player, who can slide down it and jump off it") {
  Scene scene(level_with(std::vector<std::string_view>(8, "....#")));
  scene.hold("RS", 20);
  CHECK(scene.player.x == 59);
  scene.hold("RJS", 10);
  scene.hold("RS", 2);
  REQUIRE(scene.player.clinging);
  scene.hold("RJ");
  CHECK(scene.player.facing == -1);
  CHECK(scene.player.x == Approx(59 - 6 + 0.6));
  CHECK(scene.player.jump_counter == -6);
}

TEST_CASE("a ledge holds only from above, and hollow ground not at all") {
  Scene ledge(level_with({"..-", "", ""})), hollow(level_with({"..+", "", ""}));
  for (Scene* scene : {&ledge, &hollow}) scene->hold("J", 30);
  CHECK(ledge.player.y == 11 * 16 - 1);
  CHECK(hollow.player.y == ground_y);
}

TEST_CASE("ducking halves a large player and takes away its steering") {
  Scene scene;
  scene.hold("RD", 5);
  CHECK(scene.player.height() == 12);
  CHECK(scene.player.x == 40);
}

TEST_CASE("a game ends at the exit, in a gap, or with the clock") {
  Level level = level_with();
  SECTION("exit") {
    Scene scene(level);
    scene.hold("RS", 500);
    CHECK(scene.status == Status::won);
    CHECK(scene.tally.score == 500);
    CHECK(scene.player.x == 4096);
  }
  SECTION("gap") {
    level.tiles.set({2, 14}, Tile::air);
    Scene scene(level);
    scene.hold("-", 20);
    CHECK(scene.status == Status::fell);
  }
  SECTION("clock") {
    level.ticks = 50;
    Scene scene(level);
    CHECK(scene.time_left() == 3);
    scene.hold("-", 100);
    CHECK(scene.status == Status::timed_out);
    CHECK(scene.tick == 50);
  }
}

TEST_CASE("each block gives its content when struck") {
  struct Case {
    std::string_view before;
    Mode mode;
    char after;
    int coins;
    Kind gift = Kind::goal;
  };
  const auto strike = GENERATE(
      Case{"..B", Mode::small, 'B', 0}, Case{"..B", Mode::large, '.', 0}, Case{"..C", Mode::large, 'U', 1},
      Case{"..?", Mode::small, 'U', 1}, Case{"..0", Mode::small, '9', 1}, Case{"..2", Mode::small, '?', 1},
      Case{"..P", Mode::small, 'U', 0, Kind::mushroom}, Case{"..!", Mode::large, 'U', 0, Kind::flower});
  Scene scene(level_with({"..o", strike.before, "", "", ""}, strike.mode));
  scene.hold("J", 6);
  CHECK(static_cast<char>(scene.tiles.at({2, 10})) == strike.after);
  CHECK(scene.tally.coins == strike.coins + 1);
  CHECK(scene.tally.score == 10 * scene.tally.coins);
  CHECK(scene.count(strike.gift) == (strike.gift != Kind::goal));
}

TEST_CASE("striking a block kills even a spiky on top of it, for no points") {
  Scene scene(level_with({"..BBB", "", ""}, Mode::small));
  scene.put(Kind::spiky, 36, 1, 175);
  scene.hold("J", 4);
  CHECK(scene.count(Kind::spiky) == 0);
  CHECK(scene.tally.score == 0);
  CHECK(scene.tally.kills.total == 0);
}

TEST_CASE("a power-up raises the mode, or else gives a coin") {
  const auto [kind, before, after] = GENERATE(std::tuple{Kind::mushroom, Mode::small, Mode::large},
                                              std::tuple{Kind::mushroom, Mode::large, Mode::large},
                                              std::tuple{Kind::flower, Mode::small, Mode::fire},
                                              std::tuple{Kind::flower, Mode::fire, Mode::fire});
  Scene scene(level_with({}, before));
  scene.put(kind, 44, 1);
  scene.hold("-");
  CHECK(scene.player.mode == after);
  CHECK(scene.tally.score == (before == after ? 110 : 100));
  CHECK(scene.objects.size() == 0);
}

TEST_CASE("damage takes one mode, and then there are 32 ticks of immunity") {
  Scene scene;
  scene.creatures_frozen = true;
  scene.put(Kind::goomba, 45, -1);
  scene.hold("-");
  CHECK(scene.player.mode == Mode::large);
  CHECK(scene.hold_until("-", [&] { return scene.player.mode == Mode::small; }) == 32);
  CHECK(scene.hold_until("-", [&] { return scene.status == Status::killed; }) == 32);
}

TEST_CASE("a stomp kills a walker or takes its wings, but a spiky or a piranha hurts") {
  const Kind kind =
      GENERATE(Kind::goomba, Kind::green_koopa, Kind::winged_goomba, Kind::spiky, Kind::piranha);
  Scene scene;
  scene.creatures_frozen = true;
  scene.put(kind, 40, 1);
  scene.drop();
  scene.hold_until("-", [&] { return scene.player.immunity > 0; });
  const bool hurts = kind == Kind::spiky || kind == Kind::piranha;
  CHECK(scene.player.mode == (hurts ? Mode::large : Mode::fire));
  CHECK(scene.tally.score == (hurts ? 0 : 20));
  CHECK((scene.player.vy == 8 * -1.9F) == !hurts);
  CHECK(scene.tally.kills.by_stomp == (kind == Kind::goomba || kind == Kind::green_koopa));
  CHECK(scene.count(Kind::shell) == (kind == Kind::green_koopa));
  if (kind == Kind::winged_goomba) CHECK_FALSE(scene.objects[0].has_wings);
}

TEST_CASE("walkers turn at walls, only a red koopa turns at an edge, and wings hop") {
  Scene scene(level_with({"........###.....#", "................#", "................#"}));
  const Object& red = scene.put(Kind::red_koopa, 150, 1, 175);
  const Object& green = scene.put(Kind::green_koopa, 150, 1, 175);
  const Object& winged = scene.put(Kind::winged_goomba, 330, 1);
  scene.hold("-", 2);
  CHECK(green.x == 153.5);
  CHECK(winged.y == ground_y - 10);
  scene.hold("-", 60);
  CHECK(red.y == 175);
  CHECK(green.y == ground_y);
  CHECK(green.facing == -1);
}

TEST_CASE("a piranha leaps after 40 ticks at home, unless the player is near") {
  Level level = level_with({"......TT", "......TT"});
  level.spawns.set({6, 12}, Kind::piranha);
  Scene scene(level);
  const Object& piranha = scene.objects[0];
  CHECK(piranha.x == 6 * 16 + 15);
  scene.hold_until("-", [&] { return piranha.y == 12 * 16 + 24; });
  SECTION("far") {
    CHECK(scene.hold_until("-", [&] { return piranha.vy < 0; }) == 40);
  }
  SECTION("near") {
    scene.hold("R", 100);
    CHECK(piranha.y == 12 * 16 + 24);
  }
}

TEST_CASE("a culled enemy spawns again, and a killed one does not") {
  const bool shoots = GENERATE(false, true);
  Level level = level_with({"......#...#"});
  level.spawns.set({8, 13}, Kind::goomba);
  Scene scene(level);
  if (shoots) scene.put(Kind::fireball, 120, 1);
  for (const float x : {40.0F, 600.0F, 40.0F}) {
    scene.player.x = x;
    scene.hold("-");
    CHECK(scene.count(Kind::goomba) == (!shoots && x == 40));
  }
}

TEST_CASE("each press of S shoots, up to two fireballs, which kill all but spikies") {
  const Kind kind = GENERATE(Kind::winged_green_koopa, Kind::piranha, Kind::spiky);
  Scene scene;
  scene.hold("S", 3);
  CHECK(scene.count(Kind::fireball) == 1);
  for (const char* keys : {"-", "S", "-", "S"}) scene.hold(keys);
  CHECK(scene.count(Kind::fireball) == 2);
  CHECK_FALSE(scene.player.shot_ready);
  scene.creatures_frozen = true;
  scene.put(kind, scene.objects[1].x + 20, -1, scene.objects[1].y);
  scene.hold("-", 2);
  CHECK(scene.count(Kind::fireball) == 1);
  CHECK(scene.tally.kills.by_fireball == (kind != Kind::spiky));
  CHECK(scene.tally.score == (kind == Kind::spiky ? 0 : 10));
}

TEST_CASE("a kicked shell kills, breaks a brick, rebounds and hurts") {
  Scene scene(level_with({"..........B"}));
  scene.put(Kind::shell, 50, 0);
  scene.put(Kind::spiky, 130, -1);
  scene.hold_until("-", [&] { return scene.player.mode == Mode::large; });
  CHECK(scene.tally.kills.by_shell == 1);
  CHECK(scene.tally.score == 30);
  CHECK(scene.tiles.at({10, 13}) == Tile::air);
}

TEST_CASE("a stomp stops a shell, and shells and fireballs wreck one") {
  Scene scene;
  const Object& shell = scene.put(Kind::shell, 100, 0);
  SECTION("stomp") {
    scene.creatures_frozen = true;
    const Object& moving = scene.put(Kind::shell, 40, 1);
    scene.drop();
    scene.hold_until("-", [&] { return moving.facing == 0; });
    CHECK(scene.player.vy < 0);
  }
  SECTION("shell") {
    const Object& other = scene.put(Kind::shell, 150, -1);
    scene.hold_until("-", [&] { return shell.dead; });
    CHECK(other.dead);
    CHECK(other.vx == 2);
  }
  SECTION("fireball") {
    scene.put(Kind::fireball, 80, 1);
    scene.hold_until("-", [&] { return shell.dead; });
    CHECK(shell.vx == 2);
    scene.hold_until("-", [&] { return scene.objects.size() == 0; });
  }
}

TEST_CASE("S carries a shell") {
  Scene scene(level_with({}, Mode::large));
  const Object& shell = scene.put(Kind::shell, 50, 0);
  scene.hold("S", 2);
  REQUIRE(scene.player.carrying);
  CHECK(shell.x == 48);
  CHECK(shell.y == ground_y - 2);
  SECTION("which is thrown when S goes up") {
    scene.hold("-", 2);
    CHECK(shell.x == 48 + 8 + 11);
    CHECK_FALSE(scene.player.carrying);
  }
  SECTION("which is a shield, once, and counts its kill twice") {
    scene.put(Kind::spiky, 70, -1);
    scene.hold_until("S", [&] { return shell.dead; });
    CHECK(scene.tally.kills.total == 2);
    CHECK(scene.tally.kills.by_shell == 1);
    CHECK(scene.player.mode == Mode::large);
    CHECK_FALSE(scene.player.carrying);
  }
}

TEST_CASE("the debugging aids freeze creatures and let the player fly") {
  Scene scene;
  scene.creatures_frozen = scene.flying = true;
  const Object& goomba = scene.put(Kind::goomba, 100, -1);
  scene.hold("J", 10);
  scene.hold("-", 10);
  CHECK(scene.player.y == ground_y - 80);
  CHECK(goomba.x == 100);
  scene.hold("J", 100);
  CHECK(scene.player.y > -16);
  scene.hold("D", 100);
  CHECK(scene.player.y == ground_y);
}

TEST_CASE("a level full of spawn points fills the list and no more") {
  Level level = level_with();
  Size{}.for_each_cell([&](Cell place) {
    if (place.column > 8 && place.column < 100) level.spawns.set(place, Kind::green_koopa);
  });
  Scene scene(level);
  CHECK(scene.objects.size() == max_objects);
  scene.hold("RS", 300);
  CHECK(scene.status == Status::killed);
}

}  // namespace gparcade::platformer
