#include "games/runner/runner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/measured.hpp"

namespace gparcade::runner {

TEST_CASE("the measures tell how far the player came") {
  // The first level ends 90 pixels short of its 500, and the wall stands 160 pixels ahead of him in the
  // second.
  auto [ending, measures] =
      test::measured<Runner>("stay",
                             "create a game called T of width 10 reward 5 every 1 unit\n"
                             "create level 1 create level 2 with walls w\n"
                             "create walls w of height 10 and width 1 at (5,0)");
  CHECK(ending == "wall");
  CHECK(measures["distance"] == Approx((411 + 161) / 50.0));
  CHECK(measures["progress"] == Approx((500 + 161) / 1000.0));
  CHECK(measures["levels"] == 1);
  CHECK(measures["died"] == 1);
}

}  // namespace gparcade::runner
