#include "experiments/report/report.hpp"

#include <fmt/format.h>

#include "experiments/config/config.hpp"
#include "experiments/report/box_plots.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/run/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

constexpr std::size_t size_limit = 3'000'000;
constexpr auto header =
    "generation,island,best_fitness,mean_fitness,best_score,best_nodes,mean_nodes,diversity,"
    "validation_score,champion_score,ticks_simulated,restarted\n";

Value small_config() {
  Value config;
  for (const auto key : {"game.name=snake", "population.size=30", "islands.count=2", "stop.generations=3",
                         "evaluation.test_episodes=20"})
    assign(config, key);
  return config;
}

std::string report_of(const std::filesystem::path& folder) {
  write_report(folder);
  return read_text_file(folder / report_file).text;
}

std::vector<std::string> tick_texts(const Axis& axis, Range data) {
  std::vector<std::string> texts;
  for (const Tick& tick : scale_of(axis, data).ticks) texts.push_back(tick.text);
  return texts;
}

/// It has no branch, so none of it can be simplified away.
std::string bushy_program(int depth, Random& random) {
  if (depth == 0) return random.pick(std::array{"move-forward", "turn-left", "turn-right"});
  const std::string first = bushy_program(depth - 1, random);
  return fmt::format("(do {} {})", first, bushy_program(depth - 1, random));
}

}  // namespace

TEST_CASE("ticks are round numbers that span the data") {
  using Texts = std::vector<std::string>;
  CHECK(tick_texts({}, {3, 211}) == Texts{"0", "50", "100", "150", "200", "250"});
  CHECK(tick_texts({}, {-0.25, 0.3}) == Texts{"-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"});
  CHECK(tick_texts({.whole = true, .tight = true}, {0, 2}) == Texts{"0", "1", "2"});
  CHECK(tick_texts({.tight = true}, {0, 2.4e6}) == Texts{"0", "500k", "1M", "1.5M", "2M"});
  for (const double value : {0.0, 7.0, -1e30, 1e-300}) {
    const Range range = scale_of({}, {value, value}).range;
    CHECK((range.low <= value && value <= range.high && range.low < range.high));
  }
}

TEST_CASE("a snapshot sums up the islands of a generation") {
  const ScratchFolder folder;
  folder.write("generations.csv", header + std::string("0,0,5,1,50,7,10,0.5,,44,100,0\n"
                                                       "0,1,9,3,90,8,30,0.7,44,44,20,1\n"
                                                       "1,0,6,2,"));
  const auto [snapshots, restarts] = read_log(folder / "");
  CHECK((restarts.size() == 1 && restarts.at(0).best_fitness == 9));
  REQUIRE(snapshots.size() == 1);
  const Snapshot& first = snapshots[0];
  CHECK(first.island_fitness == std::vector{5.0, 9.0});
  CHECK(first.mean_nodes.mean() == 20);
  CHECK(first.diversity.high == 0.7);
  CHECK(first.leader_score == 90);
  CHECK(first.ticks_so_far == 120);
  CHECK(first.leader_validation == 44);

  folder.write("generations.csv",
               header + std::string("0,0,five,1,50,7,10,0.5,,44,1,0\n1,0,6,2,50,7,10,0.5,,44,1,0\n"));
  CHECK_THAT(rejection([&] { read_log(folder / ""); }), contains("generations.csv:2: damaged row"));
}

TEST_CASE("a long run is thinned evenly, and keeps both of its ends") {
  const int generations = GENERATE(1, 8, 9, 10, 17, 1000, 1025);
  std::string rows = header;
  for (int i = 0; i < 2 * generations; ++i) rows += fmt::format("{},{},1,1,1,1,1,1,1,1,1,0\n", i / 2, i % 2);
  const ScratchFolder folder;
  folder.write("generations.csv", rows);
  const std::vector<Snapshot> kept = read_log(folder / "", 8).snapshots;
  REQUIRE((kept.size() <= 8 && std::ssize(kept) >= std::min(generations, 5)));
  CHECK(kept.back().generation == generations - 1);
  for (std::size_t i = 0; i + 1 < kept.size(); ++i) {
    CHECK(kept[i].generation == static_cast<double>(i) * kept[1].generation);
    CHECK(kept[i].best_fitness.count == 2);
    CHECK(kept[i].ticks_so_far == 2 * (kept[i].generation + 1));
  }
}

TEST_CASE("a histogram holds every score") {
  const auto scores = GENERATE(std::vector{4.0}, std::vector{0.5, 0.5}, std::vector{0.0, 39.0, 39.0, 40.0},
                               std::vector{-1e30, 0.25, 1e30});
  double total = 0;
  for (const Mark& mark : score_histogram(scores).marks) total += mark.points[1].y;
  CHECK(total == static_cast<double>(scores.size()));
}

TEST_CASE("a box plot has Tukey's whiskers") {
  VariantResult variant;
  for (const double mean : {1, 2, 3, 4, 100}) variant.runs.push_back({.test_mean = mean});
  const std::vector<Mark> marks = box_plots({&variant, 1}).marks;
  CHECK(marks[0].points[0].x == 2);
  CHECK(marks[0].points[1].x == 4);
  CHECK(marks[2].points[0].x == 1);
  CHECK(marks[3].points[1].x == 4);
  CHECK(marks[4].points[0].x == 3);
}

TEST_CASE("a run that has ended keeps its score in the median curve") {
  const ScratchFolder folder;
  VariantResult variant{.folder = "v"};
  for (const std::vector<int>& scores : {std::vector{1, 9}, {2, 3, 4, 5}, {3, 3, 3, 20}}) {
    std::string rows = header;
    for (int generation = 0; const int score : scores)
      rows += fmt::format("{},0,0,0,0,1,1,1,,{},700,0\n", generation++, score);
    const auto generations = static_cast<int>(scores.size());
    variant.runs.push_back(
        {.seed = variant.runs.size(), .generations = generations, .individuals = 50 * generations});
    folder.write(variant.run_folder(variant.runs.back().seed) + "/generations.csv", rows);
  }
  const auto [by_programs, by_ticks] = median_curves(folder / "", {&variant, 1});
  CHECK(by_ticks.data.at(1) == TableRow{"", "700", "1.5", "2", "2.5"});
  CHECK(by_ticks.data.back() == TableRow{"", "2800", "7", "9", "14.5"});
  const std::vector<ChartPoint>& median = by_programs.marks.back().points;
  CHECK((median.front().x == 50 && median.front().y == 2));
  CHECK((median.back().x == 200 && median.back().y == 9));
}

TEST_CASE("a run ends with a report, and gets one on resume if it lacks it") {
  const ScratchFolder folder;
  const RunSummary summary = run(Experiment(small_config()), {folder / "run"});
  const std::string written = read_text_file(folder / "run" / report_file).text;
  CHECK_THAT(written, contains("<b>" + readable(summary.test.mean) + "</b>"));
  CHECK_THAT(written, contains("Episodes: 20."));
  CHECK_THAT(written, !contains("has not finished"));

  remove(folder / "run" / report_file);
  resume({folder / "run"});
  CHECK(read_text_file(folder / "run" / report_file).text == written);
}

TEST_CASE("a report shows a run in progress, from before its first generation") {
  const ScratchFolder folder;
  std::string midway;
  const auto look = [&](const Progress&) {
    midway = report_of(folder / "run");
    return false;
  };
  run(Experiment(small_config()), {folder / "run", look});
  CHECK_THAT(midway, contains("has not finished") && contains("Best of each island"));

  folder.write("new/generations.csv", header);
  folder.write("new/config.yaml", "game: {name: snake} # </pre><script>\n");
  CHECK_THAT(report_of(folder / "new"), contains("&lt;/pre&gt;&lt;script&gt;") && !contains("<script"));
}

TEST_CASE("the report of a huge run stays under its limit") {
  const ScratchFolder folder;
  Value config = small_config();
  assign(config, "selection={method: map-elites, cells: 200}");
  run(Experiment(config), {folder / "run"});
  Random random(1);
  std::string rows = header, front = "nodes,fitness,score,program\n";
  std::string map = "x,y,turning,detour,fitness,score,nodes,program\n";
  for (int i = 0; i < 800 * 40; ++i) {
    rows += fmt::format("{0},{1},{2},{2},{2},{2},{2},{2},{2},{2},1,1\n", i / 40, i % 40, random.unit());
    front += fmt::format("{0},{0},{0},\"(turn-left)\"\n", i + 1);
    map += fmt::format("{},{},0,0,{},1,1,(turn-left)\n", i / 160, i % 160, random.unit());
  }
  folder.write("run/generations.csv", rows);
  folder.write("run/front.csv", front);
  folder.write("run/map.csv", map);
  folder.write("run/champion.gp", bushy_program(14, random));
  const std::string report = report_of(folder / "run");
  // The replay is allowed a megabyte, whatever this one takes.
  CHECK(report.find("<div class=\"replay\"") < size_limit - 1'100'000);
  CHECK(report.size() < size_limit);
  for (const auto part : {"Pareto front", "Map of elites", ">detour<", "range of islands"})
    CHECK(report.find(part) != std::string::npos);
}

TEST_CASE("the report of a huge comparison stays under its limit, and its names stay text") {
  const ScratchFolder folder;
  Value config = small_config();
  assign(config, "output={report: false, checkpoints: false}");
  run(Experiment(config), {folder / "run"});
  Comparison comparison{.game = "snake", .runs_each = 2, .budget = "<script>"};
  for (std::size_t i = 0; i < 210; ++i) {
    const VariantResult& variant = comparison.variants.emplace_back(
        VariantResult{fmt::format("<script>{}{}", i, std::string(100, '"')), variant_folder(i), 1});
    create_directories(folder / variant.folder);
    create_directory_symlink(folder / "run", folder / variant.run_folder(1));
  }
  folder.write(comparison_file, comparison_json(comparison));
  folder.write("config.yaml", "game: {name: snake}\n");
  const std::string report = report_of(folder / "");
  CHECK(report.size() < size_limit);
  CHECK(report.find("<script") == std::string::npos);
  for (const auto part :
       {"Only 210 of 420 runs", "&lt;script&gt;7&quot;", "Primitive use", "Learning curves"})
    CHECK(report.find(part) != std::string::npos);
}

}  // namespace gparcade::test
