#include "experiments/run/run.hpp"

#include <fstream>

#include <cmath>
#include "experiments/io/folder_lock.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/control_group.hpp"
#include "tests/experiments/run/assigned.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

namespace fs = std::filesystem;

Experiment small(const std::vector<std::string>& assignments) {
  return Experiment(assigned(
      assignments, assigned({"game.name=snake", "population.size=40", "islands={count: 3, interval: 2}",
                             "evaluation={racing_episodes: 2, test_episodes: 20}", "output.report=false",
                             "stop.generations=8"})));
}

std::string bytes_of(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator(file), {}};
}

std::string results_in(const fs::path& folder) {
  return bytes_of(folder / generations_file) + bytes_of(folder / champion_file);
}

}  // namespace

TEST_CASE("a run that is extended equals one that never stopped") {
  const std::string setting =
      GENERATE("seed=2", "game.name=ant", "selection.method=lexicase", "islands.restart_after=2",
               "output.checkpoints=false", "selection.method=nsga2", "selection.method=map-elites",
               "functions={count: 2, arguments: 1}",
               "stages={small: {game: {height: 5}, generations: 3}, wide: {game: {width: 30}, fitness: -9}}",
               "islands.variants=[{selection: {method: lexicase}}, {primitives: init, population: {size: "
               "20}}, {population: {size: 60}}]");
  INFO(setting);
  const ScratchFolder folder;
  const RunSummary whole = run(small({setting}), {folder / "whole"});
  run(small({setting, "stop.generations=3"}), {folder / "parts"});
  const std::optional<RunSummary> parts = resume({folder / "parts"}, assigned({"stop.generations=8"}));
  CHECK(results_in(folder / "parts") == results_in(folder / "whole"));
  CHECK(parts->history.ticks_simulated == whole.history.ticks_simulated);
  CHECK(whole.history.individuals == 8 * 3 * 40);
  CHECK_FALSE(resume({folder / "parts"}));
}

TEST_CASE("the stored config makes the same run again, also after the clock or a callback ended it") {
  const ScratchFolder folder;
  const std::string trail = folder.write("trail.trl", "4 4\n.##\n..#\n..#\n");
  run(small({"stop={generations: null, seconds: 0.05}"}), {folder / "clock"});
  const RunSummary stopped =
      run(small({"game.name=ant", "game.level=" + trail}),
          {folder / "callback", [](const Progress& now) { return now.evolution.history.generations < 2; }});
  CHECK(stopped.history.generations == 2);
  fs::remove(trail);
  for (const std::string name : {"clock", "callback"}) {
    const Experiment again(stored_config(folder / name));
    CHECK_FALSE(again.plan.stop.seconds);
    run(again, {folder / (name + "-again")});
    CHECK(results_in(folder / (name + "-again")) == results_in(folder / name));
  }
}

TEST_CASE("a run stops when its champion meets the target on validation") {
  const RunSummary summary = run(small({"stop={generations: 500, target: 3}"}));
  CHECK(summary.ending == Ending::target);
  CHECK(summary.history.champion.merit.score >= 3);
  CHECK(summary.history.champion.generation == summary.history.generations - 1);
}

TEST_CASE("a folder that cannot be continued is refused, and left as it was") {
  const ScratchFolder scratch;
  const fs::path folder = scratch / "run";
  run(small({}), {folder});
  const std::string results = results_in(folder), checkpoint = bytes_of(folder / checkpoint_file);
  const auto fault = [&](const std::string& change = "stop.generations=9") {
    return rejection([&] { resume({folder}, assigned({change})); });
  };

  CHECK_THAT(rejection([&] { run(small({}), {folder}); }), contains("not empty"));
  CHECK_THAT(fault("seed=3"), contains("only its stop.* keys"));
  CHECK_THAT(fault("stop.generations=2"), contains("already had 8"));
  {
    const FolderLock other(folder);
    CHECK_THAT(fault(), contains("another gparcade process"));
  }
  for (std::size_t at = 0; at < checkpoint.size(); at += at < 64 ? 7 : checkpoint.size() / 9) {
    std::string flipped = checkpoint;
    flipped[at] ^= 0x40;
    for (const std::string& damaged : {flipped, checkpoint.substr(0, at)}) {
      scratch.write("run/checkpoint", damaged);
      REQUIRE_THAT(fault(), contains("the checkpoint is damaged"));
    }
  }
  scratch.write("run/checkpoint", "gparcade checkpoint 99\n");
  CHECK_THAT(fault(), contains("use a newer gparcade"));
  scratch.write("run/checkpoint", checkpoint);
  amend_stored_config(folder, "seed", Value::scalar("9"));
  CHECK_THAT(fault(), contains("other settings"));
  CHECK(results_in(folder) == results);
  CHECK(exists(folder / summary_file));
}

TEST_CASE("the memory of a container is the least limit of its control groups") {
  const ScratchFolder root;
  const auto write = [&](const std::string& name, const std::string& text) {
    create_directories((root / name).parent_path());
    root.write(name, text);
  };
  CHECK(std::isinf(control_group_bytes(root / "")));
  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/memory.max", "max\n");
  write("sys/fs/cgroup/job/memory.max", "5000\n");
  write("sys/fs/cgroup/other/memory.max", "10\n");
  CHECK(control_group_bytes(root / "") == 5000);
  // Inside a container, its own group is mounted as the top one.
  write("proc/self/cgroup", "5:cpu:/\n4:memory:/docker/abc\n");
  write("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n");
  CHECK(control_group_bytes(root / "") == 700);

  CHECK(std::isinf(control_group_cores(root / "")));
  write("proc/self/cgroup", "3:cpu,cpuacct:/docker/abc\n2:cpuset:/\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "250000\n");
  write("sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
  CHECK(control_group_cores(root / "") == 2.5);
  write("proc/self/cgroup", "0::/job/step\n");
  write("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/job/cpu.max", "50000 100000\n");
  CHECK(control_group_cores(root / "") == 0.5);
}

}  // namespace gparcade::test
