// The command line's commands, for python/gparcade/_commands.py.

#include <nanobind/stl/array.h>
#include <nanobind/stl/function.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <cerrno>

#include "experiments/cli/command_line.hpp"
#include "experiments/cli/host.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/stopwatch.hpp"
#include "experiments/report/chart_svg.hpp"
#include "experiments/report/run_charts.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/budget.hpp"
#include "gp/program/printer.hpp"
#include "gp/support/cancellation.hpp"
#include "python/native/bridge.hpp"

namespace gparcade::python {
namespace {

struct Transcript {
  std::string output;
  std::vector<std::string> remarks;
  std::string folder;
};

/// Is given the share of the work that is done, and a few words on it.
using ProgressBar = std::function<void(double, std::string)>;

Transcript perform_command(const std::vector<std::string>& words, const std::optional<std::string>& config,
                           nb::object opener, const ProgressBar& show,
                           const std::optional<GenerationCallback>& callback) {
  const Catalog catalog = catalog_with_gym(std::move(opener));
  const nb::gil_scoped_release unlocked;
  Transcript transcript;
  std::optional<Stopwatch> since_shown;
  Host host{.print = [&](std::string_view text) { transcript.output += text; },
            .remark = [&](std::string_view line) { transcript.remarks.emplace_back(line); },
            .on_new_folder = [&](const std::filesystem::path& folder) { transcript.folder = folder; },
            .on_record = callback.value_or(nullptr)};
  if (config) host.config = TextFile{"config", *config};
  host.on_generation = [&](const Progress& progress) {
    if (since_shown && since_shown->seconds() < 0.1) return;
    since_shown.emplace();
    const History& history = progress.evolution.history;
    show(share_spent(progress.evolution.plan.stop, Spent::of(history, progress.seconds)),
         fmt::format("generation {}, champion {:.5g}", history.generations, history.champion.merit.score));
  };
  host.on_run = [&](const FinishedRun& run) {
    show(static_cast<double>(run.finished) / static_cast<double>(run.planned),
         fmt::format("run {} of {}", run.finished, run.planned));
  };
  perform_for(host, words, catalog);
  return transcript;
}

int main_of(std::vector<std::string> words, nb::object opener) {
  const Catalog catalog = catalog_with_gym(std::move(opener));
  const nb::gil_scoped_release unlocked;
  static std::string name = "python -m gparcade";
  program_invocation_short_name = name.data();
  std::vector<char*> arguments{name.data()};
  for (std::string& word : words) arguments.push_back(word.data());
  return command_line(static_cast<int>(arguments.size()), arguments.data(), catalog);
}

/// Its game, and its text with any defined functions expanded.
std::tuple<std::string, std::string> program_at(const std::string& source, nb::object opener) {
  const Player player = load_player(source, {}, catalog_with_gym(std::move(opener)));
  return {player.arena().name, one_line(player.program, player.arena().language())};
}

std::vector<std::string> curves_of(const std::string& folder) {
  const RunLog log = read_log(folder);
  if (log.snapshots.empty()) return {};
  return {as_svg(island_chart(log)), as_svg(validation_chart(log.snapshots, std::nullopt))};
}

void bind_records(nb::module_& module) {
  nb::class_<ProgramRecord>(module, "ProgramRecord")
      .def_ro("text", &ProgramRecord::text)
      .def_ro("nodes", &ProgramRecord::nodes)
      .def_ro("depth", &ProgramRecord::depth)
      .def_ro("fitness", &ProgramRecord::fitness)
      .def_ro("score", &ProgramRecord::score)
      .def_ro("behaviours", &ProgramRecord::behaviours)
      .def_ro("objectives", &ProgramRecord::objectives);
  nb::class_<IslandRecord>(module, "IslandRecord")
      .def_ro("best_fitness", &IslandRecord::best_fitness)
      .def_ro("mean_fitness", &IslandRecord::mean_fitness)
      .def_ro("mean_nodes", &IslandRecord::mean_nodes)
      .def_ro("diversity", &IslandRecord::diversity)
      .def_ro("restarted", &IslandRecord::restarted)
      .def_ro("programs", &IslandRecord::programs);
  nb::class_<GenerationRecord>(module, "GenerationRecord")
      .def_ro("generation", &GenerationRecord::generation)
      .def_ro("individuals", &GenerationRecord::individuals)
      .def_ro("ticks_simulated", &GenerationRecord::ticks_simulated)
      .def_ro("migrated", &GenerationRecord::migrated)
      .def_ro("islands", &GenerationRecord::islands)
      .def_ro("champion", &GenerationRecord::champion)
      .def_ro("champion_generation", &GenerationRecord::champion_generation);
}

}  // namespace

void bind_commands(nb::module_& module) {
  bind_records(module);
  nb::class_<Transcript>(module, "Transcript")
      .def_ro("output", &Transcript::output)
      .def_ro("remarks", &Transcript::remarks)
      .def_ro("folder", &Transcript::folder);
  module.def("perform", perform_command, nb::arg("words"), nb::arg("config").none(), nb::arg("opener"),
             nb::arg("show"), nb::arg("callback").none());
  module.def("main", main_of);
  module.def("program_at", program_at);
  module.def("curves_of", curves_of);
  module.def("is_comparison", [](const std::string& folder) {
    reject_unless_run_folder(folder);
    return is_comparison_folder(folder);
  });
  module.def("request_interrupt", [](bool requested) { request_interrupt(requested); });
  module.def("request_cancellation", [](bool requested) { request_cancellation(requested); });
  module.def("throw_if_cancelled", [] { throw_if_cancelled(); });
}

}  // namespace gparcade::python
