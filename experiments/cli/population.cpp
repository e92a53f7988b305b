#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/io/csv.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/run/checkpoint.hpp"
#include "experiments/run/stored_run.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

void print_population(const Invocation& invocation) {
  const std::filesystem::path folder = invocation.operands[0];
  if (is_comparison_folder(folder))
    throw InputError({folder}, "this is a comparison; name one of its runs, such as variant-1/seed-1 in it");
  const Experiment experiment(stored_config(folder), invocation.catalog);
  if (!exists(folder / checkpoint_file))
    throw InputError({folder}, "this run has no checkpoint, and that is where its population is kept");
  Evolution evolution(experiment.plan, *experiment.arena);
  load_checkpoint(folder / checkpoint_file, stored_search_hash(folder), evolution);
  if (!is_finished(folder) || spent_by(folder).generations != evolution.history.generations)
    invocation.remark(fmt::format("This is generation {}, the last that the run has saved.",
                                  evolution.history.generations - 1));

  invocation.print("island,fitness,score,nodes,program\n");
  for (const Island& island : evolution.islands)
    for (const auto& [program, fingerprint, merit] : island.population.members)
      invocation.print(fmt::format("{},{:.8g},{:.8g},{},{}\n", island.index, merit.fitness, merit.score,
                                   program.size(), csv_field(one_line(program, evolution.arena.language()))));
}

}  // namespace

Command population_command() {
  return {"population",
          "RUN",
          "Prints a run's last generation as CSV.\nIts fitness and scores are from training, and any "
          "migrants have arrived.",
          {},
          {"population runs/snake-1 > population.csv"},
          print_population,
          {"game", "level", "set", "json"}};
}

}  // namespace gparcade
