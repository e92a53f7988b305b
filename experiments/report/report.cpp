#include "experiments/report/report.hpp"

#include "experiments/io/files.hpp"
#include "experiments/report/comparison_page.hpp"
#include "experiments/report/run_page.hpp"
#include "experiments/results/comparison.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {

Page report_page(const std::filesystem::path& folder, const Catalog& catalog) {
  reject_unless_run_folder(folder);
  return is_comparison_folder(folder) ? comparison_page(folder, catalog)
                                      : run_page(folder, Experiment(stored_config(folder), catalog));
}

void write_report(const std::filesystem::path& folder, const Catalog& catalog) {
  write_atomically(folder / report_file, report_page(folder, catalog).html());
}

void write_run_report(const std::filesystem::path& folder, const Experiment& experiment) {
  write_atomically(folder / report_file, run_page(folder, experiment).html());
}

}  // namespace gparcade
