#include "experiments/report/report.hpp"

#include <fmt/core.h>

#include "experiments/cli/commands.hpp"
#include "experiments/io/json.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

void report(const Invocation& invocation) {
  const std::filesystem::path folder = invocation.operands[0];
  write_report(folder, invocation.catalog);
  const std::string path = folder / report_file;
  fmt::print("{}", invocation.json() ? json_text({{"report", path}}) : path + '\n');
}

}  // namespace

Command report_command() {
  return {"report",
          "DIR",
          "Writes DIR/report.html for a run or a comparison.\nIt need not have finished.",
          {},
          {"report runs/snake-1"},
          report,
          {"game", "level", "set"}};
}

}  // namespace gparcade
