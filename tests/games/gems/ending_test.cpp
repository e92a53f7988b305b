#include "tests/games/gems/sketch.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/measured.hpp"

namespace gparcade::gems::test {

TEST_CASE("the ending says what killed the agent") {
  const auto [sketch, ending] = GENERATE(table<std::string, std::string>({
      {"o|@", "crushed by a boulder"},
      {"g|@", "crushed by a gem"},
      {"^@", "blown up by a firefly"},
      {"1@", "blown up by a butterfly"},
      {"5@", "blown up by an orange"},
      {"b@", "blown up by a bomb"},
      {"o..|^B@", "blown up by a bomb"},
      {"O|@", "stalled"},
  }));
  CAPTURE(sketch);
  CHECK(gparcade::test::game_with<Gems>().outcome(after(State(level_of(sketch)), "-")).ending == ending);
}

TEST_CASE("the measures count gems and steps") {
  auto [ending, measures] = gparcade::test::measured<Gems>("right", write_level(level_of("@G.G#G", 5, 9)));
  CHECK(ending == "timeout");
  CHECK(std::vector{measures["gems"], measures["missing"], measures["steps"], measures["died"]} ==
        std::vector<double>{2, 3, 3, 0});
}

}  // namespace gparcade::gems::test
