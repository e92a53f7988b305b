
#include "experiments/evaluate/player.hpp"

#include "experiments/io/json.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/setup/experiment.hpp"
#include "experiments/statistics/score_summary.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {

namespace fs = std::filesystem;

TEST_CASE("every stored champion scores what its summary says") {
  for (const std::string& game : Catalog::built_in().names()) {
    int champions = 0;
    for (const fs::path& folder : fs::directory_iterator(source_path("results/" + game))) {
      if (!exists(folder / champion_file)) continue;
      INFO(folder);
      const Player player = load_player(folder);
      const std::vector<Outcome> outcomes = player.arena().score(
          player.strategy(), Experiment(stored_config(folder)).plan.evaluation.test_seeds(player.arena()));
      const ScoreSummary found = ScoreSummary::of(outcomes, player.arena(), 0);
      const Json stored = Json::parse(read_text_file(folder / summary_file).text)["test"];
      CHECK(found.mean == stored["mean"].get<double>());
      CHECK(found.ticks == stored["ticks"].get<std::int64_t>());
      ++champions;
    }
    CHECK(champions > 0);
  }
}

}  // namespace gparcade::test
