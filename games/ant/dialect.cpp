#include "games/ant/dialect.hpp"

namespace gparcade::ant {

Dialect other_tools_names() {
  const std::string mirrored =
      "DEAP's ant is our mirror image, so turn_left is read as turn-right, and turn_right as turn-left";
  return {{"move", "move-forward"},
          {"left", "turn-left"},
          {"right", "turn-right"},
          {"progn", "do", OtherName::any_number},
          {"progn2", "do", 2},
          {"progn3", "do", 3},
          {"progn4", "do", 4},
          {"prog2", "do", 2},
          {"prog3", "do", 3},
          {.name = "turn_left", .primitive = "turn-right", .only_in_calls = true, .remark = mirrored},
          {.name = "turn_right", .primitive = "turn-left", .only_in_calls = true, .remark = mirrored}};
}

}  // namespace gparcade::ant
