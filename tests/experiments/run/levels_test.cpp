#include "gp/play/levels.hpp"

#include <set>

#include "experiments/config/config.hpp"
#include "experiments/evaluate/evaluate.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/run.hpp"
#include "experiments/setup/stored_defaults.hpp"
#include "gp/support/parallel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

using Words = std::vector<std::string>;

/// Scores its level and a random fraction, but level 1 is deterministic. It never says that it was won.
struct Numbered {
  static constexpr auto name = "numbered";
  struct State {
    double score = 0;
  };

  explicit Numbered(Settings& options) : level(options.integer("level", 1, {1, 9}, "")) {}
  bool has_chance() const { return level > 1; }
  State start(Seed seed) const { return {level + (has_chance() ? Random(seed).unit() : 0)}; }
  bool step(State& /*state*/, Action /*action*/) const { return false; }
  Outcome outcome(const State& state) const { return {.score = state.score}; }
  static void declare(Table<Numbered>& table) {
    table.action("wait", "", 0);
    table.set("all", "", {"wait", "do"});
  }

  int level;
};

const Catalog& catalog() {
  static const Catalog games = Catalog().add_game<Numbered>();
  return games;
}

Experiment experiment_in(const ScratchFolder& folder, const std::string& yaml) {
  return Experiment(
      load_config(folder.write(
          "c.yaml",
          "population.size: 20\nislands.count: 2\nstop.generations: 3\noutput.report: false\n" + yaml)),
      catalog());
}

Words names_of(const Arena& arena) {
  Words names;
  for (const ListedLevel& level : levels_of(arena)) names.push_back(level.name);
  return names;
}

std::string trail(int food) { return "9 1\n." + std::string(food, '#') + "\n"; }

}  // namespace

TEST_CASE("a level may be a list, names between commas, or a folder") {
  const ScratchFolder folder;
  for (const auto name : {"t/b.trl", "t/a.trl", "t/.hidden", "t/more/c.trl", "x,y.trl", "santa-fe/d.trl"})
    folder.write(name, trail(2));
  const auto names = [&](const std::string& level) {
    return names_of(*experiment_in(folder, "game: ant\ngame.level: " + level).arena);
  };
  CHECK(names("t") == Words{"a.trl", "b.trl"});
  CHECK(names("santa-fe, t/") == Words{"santa-fe", "a.trl", "b.trl"});
  CHECK(names("['x,y.trl', long-road, long-road]") == Words{"x,y.trl", "long-road", "long-road (2)"});
  CHECK(names("t/more").empty());
  CHECK_THAT(rejection([&] { names("[]"); }), contains("c.yaml:6: level: the list is empty"));
  CHECK_THAT(rejection([&] { names("[santa-fe, nowhere]"); }),
             contains("c.yaml:6: game.level: there is no file"));
  CHECK_THAT(rejection([&] { experiment_in(folder, "game: {name: snake, level: [a, b]}"); }),
             contains("unknown key"));
}

TEST_CASE("training comes round to every level, however few its episodes") {
  const ScratchFolder folder;
  const Experiment experiment = experiment_in(
      folder, "game: {name: numbered, level: [2, 3, 4, 5]}\nevaluation: {episodes: 3, racing_episodes: 1}");
  std::vector<int> turns(4);
  for (int generation = 0; generation < 4; ++generation) {
    const GenerationEpisodes episodes =
        experiment.plan.evaluation.of_generation(*experiment.arena, generation);
    std::set<std::size_t> met{level_of(episodes.racing.seed(0), 4)};
    for (int i = 0; i < 3; ++i) {
      met.insert(level_of(episodes.first.seed(i), 4));
      ++turns[level_of(episodes.first.seed(i), 4)];
    }
    CHECK(met.size() == 4);
  }
  CHECK(turns == std::vector{3, 3, 3, 3});
}

TEST_CASE("each episode of a list is that of its level alone, and a deterministic level is played once") {
  const ScratchFolder folder;
  const auto player = [&](const std::string& levels) {
    Value changes;
    assign(changes, "game.level=" + levels);
    return load_player(folder.write("p.gp", "; game: numbered\n(wait)"), changes, catalog());
  };
  const Player all = player("1,2,3");
  const std::vector<Seed> seeds = evaluation_seeds(all.arena(), 1, 30);
  const std::vector<Outcome> outcomes = all.arena().score(all.strategy(), seeds);
  for (std::size_t i = 0; i < seeds.size(); ++i) {
    const Player alone = player(std::to_string(i % 3 + 1));
    CHECK(outcomes[i].score == alone.arena().score(alone.strategy(), {seeds[i]})[0].score);
  }
  const ScoreSummary summary = evaluate(all, 30);
  CHECK(summary.ticks_simulated == 21);
  CHECK(summary.levels.at(0).mean == 1);
  CHECK_FALSE(summary.levels[0].ci95);
  CHECK(summary.levels.at(2).episodes == 10);
  CHECK_FALSE(summary.win_rate);
}

TEST_CASE("held-out levels decide only what they are for") {
  const ScratchFolder folder;
  for (const int food : {1, 2, 3, 4, 6}) folder.write(std::to_string(food) + ".trl", trail(food));
  const std::string game = "game: {name: ant, level: [1.trl, 2.trl]}\nevaluation.validate_on.level: 3.trl\n";
  const RunSummary held_out =
      run(experiment_in(folder, game + "evaluation.test_on.level: [4.trl, 6.trl]"), {folder / "a"});
  CHECK(held_out.history.champion.merit.score == 3);
  CHECK(held_out.test.mean == 5);
  CHECK(held_out.test.levels.at(1).level == "6.trl");
  CHECK(held_out.test_is_unseen);
  CHECK_THAT(read_text_file(folder / "a/generations.csv").text, contains("0,0,1.5,"));

  RunSummary seen;
  with_threads(1, [&] {
    seen = run(experiment_in(folder, game + "evaluation.test_on.level: [4.trl, ./3.trl]"), {folder / "b"});
  });
  CHECK_FALSE(seen.test_is_unseen);
  CHECK(read_text_file(folder / "a/generations.csv").text ==
        read_text_file(folder / "b/generations.csv").text);

  for (const int food : {1, 2, 3, 4, 6}) remove(folder / (std::to_string(food) + ".trl"));
  run(Experiment(stored_config(folder / "a")), {folder / "c"});
  for (const auto file : {config_file, test_file})
    CHECK(read_text_file(folder / "a" / file).text == read_text_file(folder / "c" / file).text);
  CHECK(evaluate(load_player(folder / "a"), 3).mean == 1.5);
}

TEST_CASE("a default that follows another key follows it in a stored run too") {
  const ScratchFolder folder;
  const auto stored = [&](const std::string& name, const std::string& yaml) {
    create_directory(folder / name);
    store_config(folder / name, experiment_in(folder, yaml).settings);
    return folder.write(name + "/champion.gp", "(rate 0)").parent_path();
  };
  const auto after = [&](const std::filesystem::path& run, const std::string& change,
                         const std::string& key) {
    Value config = load_config(run / config_file, [](Value& layer) { free_defaults(layer, catalog()); });
    assign(config, change);
    return Experiment(config).settings.resolved().find(key)->text;
  };
  const auto text = stored("text", "game: pacman\nstages.easy: {game.level: pocket, generations: 1}");
  CHECK(after(text, "game.preset=arcade", "game.ticks") == "20000");
  CHECK(after(text, "game.preset=arcade", "stages.easy.game.ticks") == "20000");
  CHECK(after(stored("short", "game: {name: pacman, ticks: 99}"), "game.preset=arcade", "game.ticks") ==
        "99");
  CHECK(after(stored("narrow", "game: {name: snake, width: 4}"), "game.width=6", "game.start_length") == "6");
  CHECK(after(text, "population.init_min_depth=8", "population.init_max_depth") == "8");

  Value changes;
  assign(changes, "game.preset=arcade");
  CHECK(load_player(text, changes).game.settings.resolved().find("game.ticks")->text == "20000");
  const auto tested = stored("tested", "game: pacman\nevaluation.test_on.preset: arcade");
  CHECK(stored_config(tested).find("evaluation.test_on.ticks")->text == "20000");
}

}  // namespace gparcade::test
