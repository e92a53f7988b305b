#include "experiments/inspect/diagram.hpp"
#include "experiments/inspect/importance.hpp"
#include "experiments/inspect/infix.hpp"
#include "gp/support/parallel.hpp"
#include "tests/experiments/view/toys.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"

namespace gparcade::test {

TEST_CASE("infix has the brackets that the tree needs, and no others") {
  const auto [given, wanted] = GENERATE(table<std::string, std::string>({
      {"(rate (add (add worth 1) (multiply worth 2)))", "rate(worth + 1 + worth * 2)\n"},
      {"(rate (multiply (add worth 1) (divide 2 worth)))", "rate((worth + 1) * (2 / worth))\n"},
      {"(rate (subtract -1 (subtract worth -2)))", "rate(-1 - (worth - (-2)))\n"},
      {"(rate (min worth (add 1 (if-less-or-equal worth 0 2 3))))",
       "rate(min(worth, 1 + (2 if worth <= 0 else 3)))\n"},
      {"(mix (and (or wet north) (not (less worth 1))) 0.5)",
       "mix((wet or north) and not (worth < 1), 0.5)\n"},
      {"(store 1 (sin (add (recall 0) 1)) left)", "r[1] = sin(r[0] + 1)\nleft\n"},
      {"(if-sees gem (do left (repeat 2 goto)) (if a-b left goto))",
       "if sees(gem):\n  left\n  repeat 2:\n    goto\nelse if a-b:\n  left\nelse:\n  goto\n"},
  }));
  const auto arena = open_game();
  CHECK(as_infix(parsed(given, *arena), arena->language()) == wanted);
}

TEST_CASE("a rating tree's profile has the values of the played candidate and of the others") {
  // From 90 to 100, the candidates reach one step less and one more. From 96 on, the cap makes them tie.
  const Arena& arena = arena_of<Walk>();
  const Program program = program_in(arena, "(rate (min (reach) 95))");
  const Profile profile = brief_profile_of(program, arena, std::vector<Seed>{90}, 7);
  CHECK(profile.rated == 7);
  CHECK(profile.tied == 1);
  CHECK(profile.values[1].chosen.sum == 91 + 92 + 93 + 94 + 95 + 95 + 95);
  CHECK(profile.values[1].others.sum == 89 + 90 + 91 + 92 + 93 + 94 + 95);
  CHECK(profile.describe_values(1) == "93.57 vs 92");
  CHECK(profile.describe(2) == "6 (85.7%)");
  CHECK(profile.describe(3) == "3 (42.9%)");
}

TEST_CASE("a profile's means are the same on any threads") {
  const auto arena = open_game();
  const Program program = parsed("(rate (divide worth 0.37))", *arena);
  std::vector<double> sums;
  for (const int threads : {1, 3})
    with_threads(threads, [&] {
      sums.push_back(profile_of(program, *arena, evaluation_seeds(1, 70)).values[1].others.sum);
    });
  CHECK(sums[0] == sums[1]);
}

TEST_CASE("a busier branch has another colour") {
  for (int percent = 0; percent < 100; percent += 5)
    CHECK(Heat(percent / 100.0).fill != Heat((percent + 5) / 100.0).fill);
}

TEST_CASE("importance is the score that is lost with a sensor held still") {
  const Arena& arena = arena_of<Walk>();
  // With `place` it walks to 10 and stays. Its mean is just under 10, so without it the walk goes on to 100.
  const Program program =
      program_in(arena, "(if (less (place) 10) (if-odd (forth) (forth)) (if (odd) (back) (rest)))");
  const Importance importance = importance_of(program, arena, {0, 2});
  CHECK(importance.score == 10);
  REQUIRE(importance.sensors.size() == 2);
  const SensorLoss &odd = importance.sensors[0], &place = importance.sensors[1];
  CHECK((odd.sensor == "odd" && odd.held_at == "false" && odd.loss.mean == 0));
  CHECK((place.sensor == "place" && place.held_at == "9.998" && place.loss.mean == -90));
}

TEST_CASE("a program's memory has an importance too") {
  // It counts the ticks, and pushes 2 on the first alone. The register's mean is 5.
  const Arena& arena = arena_of<Drift>();
  const Program program =
      program_in(arena, "(store 0 (add (recall 0) 1) (push (if-less-or-equal (recall 0) 1 2 0)))");
  const SensorLoss memory = importance_of(program, arena, {1}).sensors.at(0);
  CHECK((memory.sensor == "recall" && memory.held_at == "5" && memory.loss.mean == 2));
  CHECK(!memory.loss.ci95);
}

}  // namespace gparcade::test
