// The library's `compare` and `resume_comparison`: the runs fill a folder, and then a report is made from
// that.

#include "experiments/compare/compare.hpp"

#include "experiments/compare/amendment.hpp"
#include "experiments/compare/completion.hpp"
#include "experiments/compare/folder.hpp"
#include "experiments/report/report.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

/// The design is read from the folder, so a new comparison takes the same path as a resumed one, and neither
/// depends on a file outside.
Comparison complete(const OutputFolder& folder, const CompareOptions& options, const Catalog& catalog) {
  folder.carrier.wait_for_all();
  const Design design = Design::stored(stored_config(folder.path()), catalog);
  Comparison comparison = complete_comparison(design, folder, options);
  folder.write([&] {
    if (design.variants.front().experiment.output.report && !exists(folder / report_file)) {
      // Listing a folder makes a network file system look again at what other ranks have written there.
      if (folder.carrier.ranks() > 1)
        std::ranges::for_each(std::filesystem::recursive_directory_iterator(folder.path()),
                              [](const auto&) {});
      write_report(folder.path(), catalog);
    }
  });
  return comparison;
}

}  // namespace

Comparison compare(const Design& design, const CompareOptions& options) {
  reject_unless_shared(design, *options.carrier);
  const OutputFolder folder(options.folder, OutputFolder::Is::fresh, *options.carrier);
  folder.write([&] { store_design(folder.path(), design); });
  return complete(folder, options, *design.catalog);
}

Comparison resume_comparison(const CompareOptions& options, const Value& changes, const Catalog& catalog) {
  reject_unless_run_folder(options.folder);
  const OutputFolder folder(options.folder, OutputFolder::Is::stored, *options.carrier);
  folder.write([&] { amend_comparison(folder.path(), changes, catalog); });
  return complete(folder, options, catalog);
}

}  // namespace gparcade
