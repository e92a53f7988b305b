#include "experiments/compare/completion.hpp"

#include <fmt/format.h>

#include "experiments/cluster/cluster.hpp"
#include "experiments/compare/folder.hpp"
#include "experiments/compare/outline.hpp"
#include "experiments/compare/workers.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/json.hpp"
#include "experiments/io/version.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {

void reject_unless_shared(const Design& design, Carrier& carrier) {
  if (carrier.ranks() == 1) return;
  std::string text = std::to_string(design.keys.runs);
  for (const Variant& variant : design.variants) text += shown(with_contents(variant.experiment.settings));
  reject_unless_unanimous(carrier, text, "seeds, configs or input files");
}

Comparison complete_comparison(const Design& design, const OutputFolder& folder,
                               const CompareOptions& options) {
  Carrier& carrier = folder.carrier;
  Comparison comparison = outline_of(design, runs_at_once(design, carrier) * carrier.ranks());
  read_runs(folder.path(), comparison);
  const auto store = [&] {
    if (store_results(folder.path(), comparison)) remove(folder / report_file);
  };
  if (!comparison.finished()) folder.write(store);
  // The budget of a finished comparison tells of the machine that ran it.
  if (comparison.finished() && is_comparison_folder(folder.path()))
    comparison.budget = read_comparison_outline(folder.path()).budget;

  carrier.wait_for_all();
  // The ranks tell each other what they made, since a network file system may still take a new file for
  // missing.
  RunSummaries told;
  for (const std::string& made : carrier.share(Json(make_runs(design, comparison, folder, options)).dump()))
    told.merge(Json::parse(made).get<RunSummaries>());

  read_runs(folder.path(), comparison, told);
  folder.write(store);
  if (!comparison.finished())
    throw Interrupted(fmt::format("interrupted and saved after {} of {} runs; continue with: {} resume {}",
                                  comparison.runs_finished(), comparison.runs_planned(), program_name(),
                                  folder.path().string()));
  return comparison;
}

}  // namespace gparcade
