// What a reader of a report, or of a paper made from it, is told.

#include <fmt/format.h>

#include <map>
#include <set>

#include "experiments/config/config.hpp"
#include "experiments/report/box_plots.hpp"
#include "experiments/report/chart_svg.hpp"
#include "experiments/report/operator_success.hpp"
#include "experiments/report/paper_files.hpp"
#include "experiments/report/report.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/report/title.hpp"
#include "experiments/run/run.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

Experiment experiment_of(const std::string& preset, std::initializer_list<const char*> changes) {
  Value config = load_config(preset);
  for (const char* change : changes) assign(config, change);
  return Experiment(config);
}

PageTitle title_of(const Experiment& experiment) {
  return run_title(experiment.settings.resolved(), experiment);
}

std::string page_of(const ScratchFolder& folder, const Experiment& experiment) {
  run(experiment, {folder / "run"});
  return read_text_file(folder / "run" / report_file).text;
}

}  // namespace

TEST_CASE("no dot of a box plot hides another") {
  VariantResult variant;
  for (int i = 0; i < 30; ++i) variant.runs.push_back({.test_mean = i < 25 ? 89 : 60 + 0.01 * i});
  const Chart chart = box_plots({&variant, 1});
  const std::vector<ChartPoint>& dots = chart.marks.back().points;
  REQUIRE(dots.size() == 30);
  for (std::size_t i = 0; i < dots.size(); ++i)
    for (std::size_t j = 0; j < i; ++j)
      if (std::abs(dots[i].x - dots[j].x) < 1)
        CHECK(std::abs(dots[i].y - dots[j].y) * chart.least_row_height > 6);

  variant.runs.resize(80, variant.runs.front());
  CHECK_THAT(as_svg(box_plots({&variant, 1})), contains(">75 runs<"));
}

TEST_CASE("curves use the range of their data, and differ by more than colour") {
  std::vector<Snapshot> snapshots;
  for (const double generation : {0, 1, 2})
    snapshots.push_back({.generation = generation, .leader_score = 900 + generation, .champion_score = 904});
  CHECK_THAT(as_svg(validation_chart(snapshots, 1)),
             contains(">900<") && contains(">904<") && contains("champion found"));

  std::set<std::pair<std::string, std::string>> looks;
  for (std::size_t i = 0; i < most_islands_drawn; ++i)
    looks.emplace(series_pen(i).dashes, series_pen(i).marker->path);
  CHECK(looks.size() == most_islands_drawn);
}

TEST_CASE("a user's text stays text in LaTeX") {
  using enum ReportTable::Holds;
  const ReportTable table{
      "T", {{"a_b", words}, {"95%"}}, {{{"[\\input{x}] $&#--\n", "-1"}, true}}, "one\nline"};
  CHECK(as_latex(table) == R"(% From gparcade. T. one line
\begin{tabular}{lr}
\toprule
a\_b & 95\% \\
\midrule
{[}\textbackslash{}input\{x\}] \$\&\#-{}- $^{*}$ & $-$1 \\
\bottomrule
\end{tabular}
)");
}

TEST_CASE("a chart's data file holds its numbers, and its names stay text") {
  Page page({"title"});
  for (int twice = 0; twice < 2; ++twice) page.chart(bar_chart("../A b", "name", {"n"}, {{"=x,y", 2.5}}), "");
  const std::vector<PaperFile> files = paper_files(page);
  REQUIRE(files.size() == 4);
  CHECK(files[0].name == "a-b.svg");
  CHECK(files[3].name == "a-b-2.csv");
  CHECK(files[3].text == "name,n\n\"'=x,y\",2.5\n");
}

TEST_CASE("a run's title names its preset and what was changed") {
  CHECK(title_of(experiment_of("ant/koza", {"stop.generations=1"})).text == "ant/koza, seed 1");
  const PageTitle plain = title_of(experiment_of("ant", {}));
  const PageTitle changed = title_of(experiment_of("ant", {"population.size=77"}));
  CHECK(plain.text == "ant, seed 1");
  CHECK(changed.text == "ant, seed 1, with population.size=77");
  CHECK(changed.file_stem != plain.file_stem);
}

TEST_CASE("one test episode gets no interval, win rate or histogram") {
  const ScratchFolder folder;
  const std::string page = page_of(
      folder,
      experiment_of("snake", {"population.size=20", "stop={generations: 2}", "evaluation.test_episodes=1"}));
  for (const auto claim : {"95% interval", "<dt>Wins", "<h3>Test scores"})
    CHECK(page.find(claim) == page.npos);
  CHECK(page.find("in one episode") != page.npos);
}

TEST_CASE("the page tells when the champion was found, why the run ended, and what the replay scores") {
  const ScratchFolder folder;
  const Experiment experiment =
      experiment_of("snake", {"population.size=20", "stop={generations: 9}", "islands.restart_after=1",
                              "evaluation.test_episodes=9"});
  const RunSummary summary = run(experiment, {folder / "run"});
  const std::string page = read_text_file(folder / "run" / report_file).text;
  const Arena& arena = *experiment.arena;
  const Champion& champion = summary.history.champion;
  for (const std::string& part :
       {fmt::format("found in generation {}, counted from 0, on island {}.", champion.generation,
                    champion.island),
        std::string("after 9 generations, because it had reached its limit of generations"),
        std::string(">restart<"),
        fmt::format("seed 1 scores {} in", arena.score(arena.compile(champion.program), {1}).front().score),
        fmt::format("the 9 test episodes is {},", readable(summary.test.mean))}) {
    CAPTURE(part);
    CHECK(page.find(part) != page.npos);
  }
}

TEST_CASE("the front is drawn for each pair of objectives, and the map over formulas") {
  const ScratchFolder folder;
  run(experiment_of("ant", {"population.size=20", "stop={generations: 2}", "selection.method=nsga2",
                            R"y(objectives=[score, -nodes, "-max(depth, 3)"])y",
                            R"(behaviours=[depth, "score\n/ 2"])"}),
      {folder / "run"});
  std::map<std::string, std::string> headings;
  for (const PaperFile& file : paper_files(report_page(folder / "run", Catalog::built_in())))
    headings[file.name] = file.text.substr(0, file.text.find('\n'));
  CHECK(headings["pareto-front.csv"] == "score,'-nodes");
  CHECK(headings["pareto-front-3.csv"] == R"y('-nodes,"'-max(depth, 3)")y");
  CHECK(headings["map-of-elites.csv"] == "depth,score / 2,training fitness,nodes");
  CHECK_THAT(rejection([] { experiment_of("ant", {"objectives=[score, nodes, score]"}); }),
             contains("'score' is given twice"));
}

TEST_CASE("the operators' success pools neighbouring generations") {
  const ScratchFolder folder;
  folder.write("operators.csv",
               "generation,copy_children,copy_better,my_own_children,my_own_better\n"
               "0,0,0,0,0\n1,0,0,10,5\n2,0,0,10,1\n3,0,0,30,3\n");
  Page page({"title"});
  add_operator_success(page, folder / "", 100);
  const std::vector<PaperFile> files = paper_files(page);
  CHECK(files.at(1).text ==
        "operator,first generation,last generation,children,better\nmy_own,1,1,10,5\nmy_own,2,3,40,4\n");
  CHECK_THAT(files.at(2).text, contains(R"(my\_own & 50 & 18.0\%)") && !contains("copy"));
}

}  // namespace gparcade::test
