#include <atomic>

#include "experiments/io/interrupt.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/run.hpp"
#include "gp/support/cancellation.hpp"
#include "tests/experiments/run/assigned.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

namespace fs = std::filesystem;

/// It asks for cancellation on a chosen tick, as a signal might.
struct Fused {
  static constexpr auto name = "fused";
  using State = Counting::State;
  static inline std::atomic<std::int64_t> fuse = 0;

  State start(Seed seed) const { return Counting().start(seed); }
  bool step(State& state, Action action) const {
    if (--fuse == 0) request_cancellation();
    return Counting().step(state, action);
  }
  Outcome outcome(const State& state) const { return Counting().outcome(state); }
  static void declare(Table<Fused>& table) {
    table.action("zero", "", 0);
    table.action("one", "", 1);
    table.boolean("large", "", [](Situation<Fused>& now) { return now.state.number > 50; });
    table.set("all", "", {"zero", "one", "if-large", "do"});
  }
};

Value stopping_run(const std::string& game, const std::string& stop) {
  return assigned({"game.name=" + game, "population.size=20", "islands={count: 2, interval: 2}",
                   "evaluation={validation_episodes: 4, test_episodes: 4}", "output.report=false",
                   "stop." + stop});
}

std::string results_text(const fs::path& folder) {
  return read_text_file(folder / generations_file).text + read_text_file(folder / champion_file).text;
}

}  // namespace

TEST_CASE("a run that is cancelled on any tick resumes to the same bytes") {
  Catalog catalog;
  catalog.add_game<Fused>();
  const Experiment experiment(stopping_run("fused", "generations=4"), catalog);
  const ScratchFolder scratch;
  Fused::fuse = 0;
  run(experiment, {scratch / "whole"});
  const std::int64_t ticks = -Fused::fuse;
  int cancelled = 0;
  for (std::int64_t tick = 1; tick < ticks; tick += ticks / 20) {
    INFO(tick);
    const fs::path folder = scratch / std::to_string(tick);
    Fused::fuse = tick;
    // A run that shares more of its play steps fewer ticks, and may end before a late fuse.
    try {
      run(experiment, {folder});
    } catch (const Interrupted&) {
      ++cancelled;
      request_cancellation(false);
      CHECK(resume({folder}, {}, catalog));
    }
    request_cancellation(false);
    CHECK(results_text(folder) == results_text(scratch / "whole"));
  }
  CHECK(cancelled > 2);
}

TEST_CASE("a budget ends a run with the first generation that reaches it, also past the default of 50") {
  std::vector<History> steps;
  run(Experiment(stopping_run("snake", "generations=200")), {.on_generation = [&](const Progress& now) {
        steps.push_back(now.evolution.history);
        return true;
      }});
  const auto stall = [](const History& step) { return step.generations - 1 - step.champion.generation; };
  const auto longest = std::ranges::max_element(steps, {}, stall);
  const auto [stop, ending, generations] = GENERATE_COPY(table<std::string, Ending, int>(
      {{"individuals=2400", Ending::individuals, 60},
       {"individuals=2401", Ending::individuals, 61},
       {"ticks=" + std::to_string(steps[59].ticks_simulated), Ending::ticks, 60},
       {"ticks=" + std::to_string(steps[59].ticks_simulated + 1), Ending::ticks, 61},
       {"stalled=" + std::to_string(stall(*longest)), Ending::stalled, longest->generations}}));
  const ScratchFolder scratch;
  const RunSummary summary = run(Experiment(stopping_run("snake", stop)), {scratch / "whole"});
  CHECK(summary.ending == ending);
  CHECK(summary.history.generations == generations);

  run(Experiment(stopping_run("snake", "generations=2")), {scratch / "parts"});
  resume({scratch / "parts"}, assigned({"stop." + stop}));
  CHECK(results_text(scratch / "parts") == results_text(scratch / "whole"));
  CHECK(read_text_file(scratch / "parts/config.yaml").text ==
        read_text_file(scratch / "whole/config.yaml").text);
}

TEST_CASE("a stall that a run has come through cannot become its stop") {
  const ScratchFolder scratch;
  run(Experiment(stopping_run("snake", "generations=40")), {scratch / "run"});
  CHECK_THAT(rejection([&] { resume({scratch / "run"}, assigned({"stop.stalled=1"})); }),
             contains("already stalled"));
}

}  // namespace gparcade::test
