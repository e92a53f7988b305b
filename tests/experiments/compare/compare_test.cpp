#include "experiments/compare/compare.hpp"

#include "experiments/config/yaml.hpp"
#include "experiments/evaluate/evaluate.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/results/analysis.hpp"
#include "experiments/results/wording.hpp"
#include "experiments/run/run.hpp"
#include "gp/support/parallel.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade {
namespace {

using test::contains;
using Names = std::vector<std::string>;

Value yaml(const std::string& text) { return read_yaml({"c.yaml", text}, {}); }

/// The section `compare` is on line 7.
Value small_snake(const std::string& compare) {
  return yaml(R"(game: {name: snake}
population: {size: 20}
islands: {count: 1}
evaluation: {episodes: 1, validation_episodes: 2, test_episodes: 5}
stop: {generations: 2}
output: {report: false}
compare: )" + compare);
}

Names names_in(const Design& design) {
  Names names;
  for (const Variant& variant : design.variants) names.push_back(variant.name);
  return names;
}

Names values_of(const std::string& text, const std::filesystem::path& folder = {}) {
  Names texts;
  for (const Value& value :
       alternatives({"game.level", {.kind = Value::Kind::scalar, .text = text, .folder = folder}}))
    texts.push_back(value.text);
  return texts;
}

Comparison analysed(const std::vector<std::vector<double>>& scores) {
  Comparison comparison;
  for (const std::vector<double>& runs : scores) {
    comparison.variants.push_back(
        {.name = std::string(1, static_cast<char>('a' + comparison.variants.size()))});
    for (const double score : runs)
      comparison.variants.back().runs.push_back({.test_mean = score, .win_rate = score / 10});
  }
  analyse(comparison);
  return comparison;
}

TEST_CASE("lists and ranges are spelt out, and names stay whole") {
  const test::ScratchFolder folder;
  folder.write("a,b.txt", "");
  folder.write("1-2", "");
  CHECK(values_of("1-3, 6") == Names{"1", "2", "3", "6"});
  CHECK(values_of("-2--1") == Names{"-2", "-1"});
  CHECK(values_of("old-town,1e-3") == Names{"old-town", "1e-3"});
  CHECK(values_of("a,b.txt", folder / "") == Names{"a,b.txt"});
  CHECK(values_of("1-2,x", folder / "") == Names{"1-2", "x"});
  CHECK_THAT(test::rejection([] { values_of("3-1"); }), contains("backwards"));
  CHECK_THAT(test::rejection([] { values_of("0-2000000000"); }), contains("more than 1000"));
}

TEST_CASE("names stay text in a CSV file") {
  CHECK(csv_field("full") == "full");
  CHECK(csv_field("-1") == "-1");
  CHECK(csv_field("=1+1") == "'=1+1");
  CHECK(csv_field("@a,\"b\"") == "\"'@a,\"\"b\"\"\"");
}

TEST_CASE("an evaluation in portions gives what one batch gives") {
  const test::ScratchFolder folder;
  const std::vector<Lineup> lineups =
      load_lineups({folder.write("a.gp", "; game: snake\n(move-forward)"),
                    folder.write("b.gp", "(if-food-ahead (move-forward) (turn-left))")});
  const std::vector<Player>& players = lineups.front().players;
  const std::vector<Seed> seeds = evaluation_seeds(5, 70'000);
  std::vector<double> heard;
  evaluate({players.data(), 1}, seeds, [&](const Portion& portion) {
    CHECK(portion.first == heard.size());
    for (const Outcome& outcome : portion.outcomes) heard.push_back(outcome.score);
  });
  std::vector<double> whole;
  for (const Outcome& outcome : players[0].arena().score(players[0].strategy(), seeds))
    whole.push_back(outcome.score);
  CHECK((heard == whole));

  const std::vector<Standing> standings = evaluate(players, std::span(seeds).first(200));
  CHECK(standings[1].leads.at(0).mean == Approx(standings[1].summary.mean - standings[0].summary.mean));
}

TEST_CASE("a game without chance is played once") {
  const test::ScratchFolder folder;
  const Player player = load_player(folder.write("a.gp", "; game: ant\n(move-forward)"));
  const ScoreSummary one = evaluate(player, 1), many = evaluate(player, 100'000);
  CHECK(many.exact);
  CHECK_FALSE(many.has_interval());
  CHECK(many.mean == one.mean);
  CHECK(many.ticks == 100'000 * one.ticks);
  CHECK(many.ticks_simulated == one.ticks_simulated);
}

TEST_CASE("every variant meets every point of the grid") {
  const Design design(small_snake("{variants: {A: , b.c: {seed: 9}}, grid: {selection.size: 2-3}}"));
  CHECK(names_in(design) ==
        Names{"A selection.size=2", "A selection.size=3", "b.c selection.size=2", "b.c selection.size=3"});
  CHECK(design.variants[3].experiment.plan.seed == 9);
  CHECK(design.variants[3].experiment.settings.resolved().find("selection.size")->text == "3");
}

TEST_CASE("an ablation drops each primitive that a tree can do without") {
  Value config = small_snake("{ablation: true}");
  config.set("primitives", Value::list({"turn-left", "do", "if-food-ahead"}));
  const Design design(config);
  CHECK(names_in(design) == Names{"all", "without do", "without if-food-ahead"});
  CHECK(design.indispensable == Names{"turn-left"});
  CHECK(design.variants[1].experiment.plan.breeding.primitives.members().size() == 2);
}

TEST_CASE("a faulty design is refused with its line") {
  const auto [section, cause] = GENERATE(table<std::string, std::string>({
      {"{variants: {a: , b: {population.sise: 3}}}", "in the variant 'b'"},
      {"{variants: {a: , b: {evaluation.test_seed: 3}}}", "same test episodes"},
      {"{variants: {a: {compare.runs: 2}}}", "cannot change"},
      {"{variants: {a: init}}", "must be a map"},
      {"{variants: [a, b]}", "expected a map"},
      {"{variants: {\"a\\nb\": }}", "one line"},
      {"{varients: {}}", "did you mean"},
      {"{grid: {selection.size: []}}", "at least one"},
      {"{grid: {selection.size: [2, 2]}}", "two variants"},
      {"{grid: {seed: 1-100, selection.size: 1-100}}", "more than 1000"},
      {"{grid: {seed: 1-2}, runs: 100000}", "limit"},
      {"{ablation: [doo]}", "did you mean 'do'"},
      {"{ablation: true, baseline: all}", "against the whole set"},
      {"{baseline: c, variants: {a: , b: }}", "unknown variant"},
  }));
  const Value config = small_snake(section);
  CHECK_THAT(test::rejection([&] { const Design design(config); }), contains("c.yaml:7:") && contains(cause));
}

TEST_CASE("a pair's sentence claims no more than the test shows") {
  const Comparison three = analysed({{1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}, {1.5, 2.5, 3.5, 4.5, 5.5}});
  CHECK(three.pairs[0].p == Approx(2.0 / 252));
  CHECK(three.pairs[0].p_holm == Approx(6.0 / 252));
  CHECK(three.pairs[0].a12 == 0);
  CHECK_THAT(three.pairs[0].conclusion, contains("'b' scores higher than 'a'"));
  CHECK_THAT(three.pairs[1].conclusion, contains("No difference is shown"));
  CHECK(three.variants[0].summary->success_rate == 0.2);
  CHECK_THAT(comparison_text(three), contains(three.pairs[2].conclusion));
  CHECK_THAT(analysed({{1, 2, 3}, {4, 5, 6}}).pairs[0].conclusion, contains("too few runs"));
  CHECK(analysed({{1, 2}, {}}).pairs.empty());
}

TEST_CASE("a comparison's run is the run of that config and seed") {
  const test::ScratchFolder folder;
  const Comparison comparison =
      compare(Design(small_snake("{runs: 2, variants: {a: , b: {primitives: init}}}")), {folder / "c"});
  Value config = small_snake("null");
  config.merge(yaml("{seed: 2, primitives: init}"));
  const RunSummary alone = run(Experiment(config));
  CHECK(comparison.variants[1].runs.at(1).test_mean == alone.test.mean);
  CHECK(comparison.variants[1].runs.at(1).ticks_simulated == alone.history.ticks_simulated);
  CHECK(comparison_json(read_comparison(folder / "c")) == comparison_json(comparison));
}

TEST_CASE("against the clock each run has one thread, and the budget says so") {
  const test::ScratchFolder folder;
  const Design design(small_snake("{runs: 2, variants: {a: , b: {stop.seconds: 1000}}}"));
  int most_threads = 0;
  const auto note = [&](const FinishedRun&) { most_threads = std::max(most_threads, thread_count()); };
  with_threads(2, [&] { CHECK_THAT(compare(design, {folder / "c", note}).budget, contains("one thread")); });
  CHECK(most_threads == 1);
}

}  // namespace
}  // namespace gparcade
