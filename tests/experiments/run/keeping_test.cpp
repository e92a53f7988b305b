#include <set>
#include <tuple>

#include "experiments/evaluate/player.hpp"
#include "experiments/results/best_programs.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/run.hpp"
#include "gp/program/printer.hpp"
#include "gp/support/parallel.hpp"
#include "tests/experiments/run/assigned.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

namespace fs = std::filesystem;

Experiment keeping_run(const std::vector<std::string>& assignments) {
  return Experiment(assigned(
      assignments,
      assigned({"game.name=snake", "population={size: 12, max_nodes: 60}", "islands={count: 3, interval: 4}",
                "evaluation={episodes: 1, finalists: 2, validation_episodes: 4, test_episodes: 2}",
                "output={report: false, hall_of_fame: 5}", "stop.generations=30"})));
}

std::string program_at(const std::string& source) {
  const Player player = load_player(source);
  return player.as_written ? one_line(player.as_written->program, player.as_written->language)
                           : one_line(player.program, player.arena().language());
}

std::string kept_in(const fs::path& folder) {
  std::string text;
  for (const auto name : {hall_of_fame_file, best_programs_file, events_file, operators_file})
    text += read_text_file(folder / name).text;
  return text;
}

}  // namespace

TEST_CASE("the hall of fame and each generation's best are those that a watcher sees") {
  const Experiment experiment =
      keeping_run({GENERATE("seed=2", "functions={count: 2, arguments: 1}", "game.name=ant")});
  // Sorted, the best comes first: the fittest, then the smallest, then the earliest.
  using Entry = std::tuple<double, std::size_t, std::size_t, std::string, Hash>;
  std::set<Entry> validated;
  std::vector<std::string> best;
  const auto watch = [&](const Progress& now) {
    std::set<Entry> leaders;
    for (const auto& news : now.evolution.bulletins)
      leaders.emplace(-news.leader.merit.fitness, news.leader.program.size(), news.island,
                      one_line(news.leader.program, experiment.arena->language()), news.leader.fingerprint);
    best.push_back(std::get<3>(*leaders.begin()));
    for (const auto& [fitness, nodes, island, text, code] : leaders)
      if (const std::optional<Merit>& merit = now.evolution.validations[island])
        validated.emplace(-merit->fitness, nodes, validated.size(), text, code);
    return true;
  };
  const ScratchFolder scratch;
  const std::string folder = scratch / "run";
  run(experiment, {folder, watch});

  for (int generation = 0; generation < 30; ++generation)
    CHECK(program_at(picked_from(folder, "generation", generation)) == best[generation]);
  CHECK_THAT(rejection([&] { load_player(folder + ":generation=30"); }), contains("has had 30"));

  std::set<Hash> ranked;
  for (const auto& [fitness, nodes, order, text, code] : validated)
    if (ranked.size() < 5 && ranked.insert(code).second)
      CHECK(program_at(picked_from(folder, "rank", static_cast<int>(ranked.size()))) == text);
  CHECK(ranked.size() > 2);
  CHECK_THAT(rejection([&] { load_player(folder + ":rank=6"); }), contains("no rank 6"));
}

TEST_CASE("what a run keeps repeats on any threads, and after a resume in any chapter") {
  const auto lasting = [](int generations) {
    return keeping_run({"population.size=3", "islands.restart_after=9",
                        "game={width: 5, height: 5, start_length: 2, patience: 20}",
                        "stop.generations=" + std::to_string(generations)});
  };
  const ScratchFolder scratch;
  std::vector<std::string> best;
  with_threads(1, [&] {
    run(lasting(generations_in_a_chapter + 9),
        {scratch / "whole", [&](const Progress& now) {
           best.push_back(one_line(now.evolution.best().program, now.evolution.arena.language()));
           return true;
         }});
  });
  with_threads(3, [&] {
    run(lasting(7), {scratch / "parts"});
    for (const int more : {-1, 0, 1, 9})
      resume({scratch / "parts"},
             assigned({"stop.generations=" + std::to_string(generations_in_a_chapter + more)}));
  });
  CHECK(kept_in(scratch / "parts") == kept_in(scratch / "whole"));
  CHECK_THAT(read_text_file(scratch / "whole" / events_file).text, contains(",restart,2,,3\n"));
  for (int generation = generations_in_a_chapter - 5; generation < std::ssize(best); ++generation)
    CHECK(read_best_program(scratch / "parts" / best_programs_file, generation) == best[generation]);
}

TEST_CASE("a subtree is written once, and a program that stays the best needs no row") {
  BestProgramWriter writer;
  CHECK(writer.row(0, "(do (do (a) (b)) (do (a) (b)))") == "0,(do (do (a) (b)) #1)\n");
  CHECK(writer.row(1, "(do (do (a) (b)) (do (a) (b)))").empty());
  CHECK(writer.row(2, "(if (c 0.5) (do (do (a) (b)) (do (a) (b))) (a))") == "2,(if (c 0.5) #2 (a))\n");
  CHECK(writer.row(3, "(do (a) (b))") == "3,#1\n");
  CHECK(writer.row(generations_in_a_chapter, "(do (a) (b))") == "1000,(do (a) (b))\n");
}

TEST_CASE("migrations are logged by route, with the migrants that found room") {
  const ScratchFolder scratch;
  run(keeping_run({"islands={topology: complete, migrants: 4}", "stop.generations=5"}), {scratch / "run"});
  CHECK(read_text_file(scratch / "run" / events_file).text ==
        "generation,event,island,source,programs\n3,migration,0,2,4\n3,migration,0,1,2\n3,migration,1,0,4\n"
        "3,migration,1,2,2\n3,migration,2,1,4\n3,migration,2,0,2\n");
}

TEST_CASE("in a population of one, an operator does better whenever the fitness rises") {
  std::string expected = "generation,subtree_children,subtree_better\n";
  std::optional<double> parent;
  int rises = 0;
  RunOptions options;
  options.on_record = [&](const GenerationRecord& record) {
    const double fitness = record.islands[0].programs[0].fitness;
    const bool rose = parent && fitness > *parent;
    expected += std::to_string(record.generation) + (!parent ? ",0,0\n" : rose ? ",1,1\n" : ",1,0\n");
    rises += rose ? 1 : 0;
    parent = fitness;
    return record.generation < 39;
  };
  const ScratchFolder scratch;
  options.folder = scratch / "run";
  const RunSummary summary = run(
      keeping_run({"game.name=ant", "islands.count=1",
                   "population={size: 1, max_nodes: 5000, max_depth: 200}", "selection.elites=0",
                   "variation={crossover: 0, subtree: 1, insertion: 0, point: 0}", "stop.generations=99"}),
      options);
  CHECK(summary.ending == Ending::callback);
  CHECK(read_text_file(options.folder / operators_file).text == expected);
  CHECK(rises > 0);
}

}  // namespace gparcade::test
