#include "experiments/config/config.hpp"
#include "experiments/player.hpp"
#include "experiments/report/report.hpp"
#include "experiments/run/run.hpp"
#include "experiments/run/run_folder.hpp"
#include "experiments/statistics/json.hpp"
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
          player.strategy(), player.experiment.plan.evaluation.test_seeds(player.arena()));
      const ScoreSummary found = ScoreSummary::of(outcomes, player.arena(), 0);
      const Json stored = Json::parse(read_text_file(folder / summary_file).text)["test"];
      CHECK(found.mean == stored["mean"].get<double>());
      CHECK(found.ticks == stored["ticks"].get<std::int64_t>());
      ++champions;
    }
    CHECK(champions > 0);
  }
}

// The fixture stands for what users have stored. Never make it again: migrate it in the code.
TEST_CASE("a run folder of format 1 opens whole") {
  const ScratchFolder scratch;
  const fs::path folder = scratch / "run";
  fs::copy(source_path("tests/fixtures/format-1"), folder, fs::copy_options::recursive);
  const std::string rows = read_text_file(folder / generations_file).text;
  const Json before = Json::parse(read_text_file(folder / summary_file).text);
  CHECK_FALSE(load_player(folder).program.empty());
  write_report(folder, Catalog::built_in());

  Value longer;
  assign(longer, "stop.generations=6");
  int generations_played = 0;
  const std::optional<RunSummary> after =
      resume({folder, [&](const Progress&) { return ++generations_played > 0; }}, longer);
  CHECK(generations_played == 2);
  CHECK(after->history.individuals == 6 * 2 * 12);
  CHECK(after->history.champion.merit.fitness >= before["champion"]["validation_fitness"].get<double>());
  CHECK(read_text_file(folder / generations_file).text.starts_with(rows));
}

}  // namespace gparcade::test
