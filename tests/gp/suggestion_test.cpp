#include <string>
#include <vector>

#include "gp/support/input_error.hpp"
#include "tests/support/catch.hpp"

namespace gparcade::test {

TEST_CASE("a name is suggested only where it is near") {
  const std::vector<std::string> valid{"do",   "less",   "move-forward",    "turn-left",
                                       "seed", "stages", "population.size", "population.prime"};
  const auto [typed, meant] = GENERATE(table<std::string, std::string>({
      {"sede", "seed"},
      {"stgas", "stages"},
      {"SEED", "seed"},
      {"population.sise", "population.size"},
      {"populaton.size", "population.size"},
      {"size", "population.size"},
      {"move", "move-forward"},
      {"left", "turn-left"},
      {"turn_left", "turn-left"},
      {"fitness", ""},
      {"lift", ""},
      {"population.elites", ""},
      {"x", ""},
  }));
  const std::string hint = meant.empty() ? ". " : "; did you mean '" + meant + "'? ";
  CHECK_THAT(unknown_name("key", typed, valid),
             contains("unknown key '" + typed + "'" + hint + "The choices are: do,"));
}

}  // namespace gparcade::test
