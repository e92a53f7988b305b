#include "experiments/compare/compare.hpp"
#include "experiments/config/config.hpp"
#include "experiments/results/analysis.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

Design design_of(const std::string& yaml) {
  const ScratchFolder folder;
  return Design(load_config(folder.write("c.yaml", yaml)));
}

std::string fault_in(const std::string& yaml) {
  return rejection([&] { design_of(yaml); });
}

const std::string small_ant = "game: ant\npopulation.size: 20\nstop.generations: 2\noutput.report: false\n";

}  // namespace

TEST_CASE("a grid over a key without effect is refused") {
  const auto [yaml, cause] = GENERATE(table<std::string, std::string>({
      {"game: ant\ncompare.grid.evaluation.episodes: 1-2",
       "c.yaml:2: evaluation.episodes: it has no effect in a deterministic"},
      {"game: snake\ncompare.grid.evaluation.racing_margin: [0, 1]", "without racing episodes"},
      {"game: snake\ncompare.grid.evaluation.finalists: [4, 5]", "beyond the number of islands"},
      {"extends: ant\ncompare.grid.islands.topology: [ring, grid]", "with one island"},
      {"game: snake\nislands.topology: none\ncompare.grid.islands.interval: [5, 9]",
       "where no program migrates"},
      {"game: pacman\ncompare.grid.game.width: [18, 30]", "unless game.level is generated"},
      {"game: {name: pacman, level: generated}\ncompare.grid.game.width: [18, 19]", "has no effect"},
      {"game: {name: gems, level: [quarry, mill]}\ncompare.grid.game.blob_chance: [1, 2]", "without blobs"},
      {"game: ant\ncompare.grid.selection.share: [0.1, 0.2]", "truncation"},
      {"game: ant\ncompare.grid.output.checkpoints: [true, false]", "on the search"},
      {"game: ant\ncompare.grid.primitives.weights.if: [1, 2]", "has no effect"},
      {"game: ant\ncompare.grid.primitives: [koza, [koza, do]]", "has no effect"},
      {"game: ant\nislands.variants: [{population.size: 9}]\ncompare.grid.population.size: 5-6",
       "on any island"},
  }));
  CHECK_THAT(fault_in(yaml), contains(cause));
}

TEST_CASE("a key has effect if any island or stage feels it") {
  CHECK(fault_in(
            "game: ant\nislands.variants: [{population.size: 9}, {}]\ncompare.grid.population.size: 5-6") ==
        "no error");
  CHECK(fault_in("game: {name: gems, level: [quarry, ooze]}\ncompare.grid.game.blob_chance: [1, 2]") ==
        "no error");
  CHECK(fault_in("game: ant\ncompare.variants: {same: , again: }") == "no error");
}

TEST_CASE("a grid may choose a set and amend it") {
  const Design design =
      design_of("game: snake\ncompare.grid: {primitives: [init, extended], primitives.weights.do: [1, 2]}");
  REQUIRE(design.variants.size() == 4);
  CHECK(design.variants[1].name == "primitives=init primitives.weights.do=2");
  CHECK(shown(*design.variants[1].experiment.settings.resolved().find("primitives")) ==
        "{set: init, weights: {do: 2}}");
}

TEST_CASE("an ablation changes nothing but the one primitive, on every island") {
  const auto meaning = [](const Variant& variant) { return shown(variant.experiment.settings.effective()); };
  const auto [whole, less] = GENERATE(table<std::string, std::string>({
      {"primitives.weights: {do: 3}", "primitives: {weights: {do: 3}, without: do3}"},
      {"islands.variants: [{primitives: koza}, {}]",
       "islands.variants: [{primitives.without: do3}, {primitives.without: do3}]"},
      {"primitives.without: do3\nislands.variants: [{primitives.without: do}, {}]",
       "primitives.without: do3\nislands.variants: [{primitives.without: [do, do3]}, {}]"},
  }));
  CHECK(meaning(design_of(small_ant + whole + "\ncompare.ablation: [do3]").variants.at(1)) ==
        meaning(design_of(small_ant + less).variants.at(0)));
}

TEST_CASE("an ablation is crossed with a grid, whose keys get columns") {
  const ScratchFolder folder;
  const Comparison found =
      compare(design_of(small_ant + "islands: {count: 3, variants: [{population.size: 5}, {}]}\n"
                                    "compare: {runs: 3, ablation: [do3], grid: {selection.size: [2, 4]}}"),
              {folder / "c"});
  REQUIRE(found.pairs.size() == 2);
  CHECK(found.variants[found.pairs[1].a].name == "selection.size=4");
  CHECK(found.variants[found.pairs[1].b].name == "selection.size=4 without do3");
  CHECK(found.variants[3].summary->worth_ci95->contains(*found.variants[3].summary->worth));
  CHECK_THAT(found.budget, contains("30 programs"));
  CHECK_THAT(read_text_file(folder / "c/runs.csv").text,
             contains("folder,selection.size,without\n") && contains("variant-4/seed-3,4,do3\n"));

  remove_all(folder / "c/variant-2");
  CHECK(comparison_json(read_comparison(folder / "c")) == comparison_json(found));
}

TEST_CASE("a sentence counts ties apart") {
  Comparison comparison{.variants = {{.name = "a"}, {.name = "b"}}};
  for (int run = 0; run < 20; ++run) {
    comparison.variants[0].runs.push_back({.test_mean = run < 15 ? 2.0 : 1.0});
    comparison.variants[1].runs.push_back({.test_mean = run < 4 ? 2.0 : 1.0, .trained_on_game = run > 1});
  }
  analyse(comparison);
  CHECK_THAT(comparison.pairs[0].conclusion,
             contains("in 60% of all pairings of their runs, and the same in 35%"));
  CHECK_THAT(comparison.notes.at(0), contains("never trained on the game itself: 2 of 'b'"));
}

TEST_CASE("each stored comparison says what its runs show") {
  for (const std::string& game : Catalog::built_in().names()) {
    const std::filesystem::path folder = source_path("results/" + game + "/function-sets");
    if (!exists(folder)) continue;
    const Comparison comparison = read_comparison(folder);
    CHECK(comparison.finished());
    CHECK(comparison_json(comparison) == read_text_file(folder / comparison_file).text);
  }
}

TEST_CASE("variants differ only in what they state") {
  const auto resolved = [](const std::string& variant, const std::string& key) {
    const ScratchFolder folder;
    const Design design(
        load_config(folder.write("c.yaml", "game: snake\ncompare.variants: {a: {}, b: " + variant + "}")));
    return design.variants[0].experiment.settings.resolved().find(key)->text;
  };
  CHECK(resolved("{selection.size: 3}", "selection.method") == "tournament");
  CHECK(resolved("{variation.point: 0}", "variation.crossover") == "0.7");
  CHECK(resolved("{islands.interval: 3}", "islands.topology") == "ring");
  CHECK(resolved("{selection.method: tournament}", "selection.method") == "portfolio");
}

}  // namespace gparcade::test
