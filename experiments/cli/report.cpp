#include "experiments/report/report.hpp"

#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/outputs.hpp"
#include "experiments/io/files.hpp"
#include "experiments/io/json.hpp"
#include "experiments/report/paper_files.hpp"
#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

/// Gives their paths. None is written unless all may be.
std::vector<std::string> write_figures(const Page& page, const fs::path& folder) {
  if (exists(folder) && !is_directory(folder))
    throw InputError({"--figures"}, in_quotes(folder.string()) + " is not a folder");
  const std::vector<PaperFile> files = paper_files(page);
  Outputs outputs;
  // A name such as tests.tex may well be the user's own, so its extension alone is no leave to replace it.
  for (const PaperFile& file : files)
    outputs.claim(folder / file.name, {.name = "an earlier figure of its kind", .mark = file.mark},
                  "--figures");
  create_directories(folder);
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const PaperFile& file : files) write_atomically(paths.emplace_back(folder / file.name), file.text);
  return paths;
}

void report(const Invocation& invocation) {
  const fs::path folder = invocation.operands[0];
  const Page page = report_page(folder, invocation.catalog);
  const std::string path = folder / report_file;
  Json json{{"report", path}};
  std::string text = path + '\n';
  if (const std::optional<std::string> figures = invocation.text("figures")) {
    const std::vector<std::string> paths = write_figures(page, *figures);
    json["figures"] = paths;
    for (const std::string& figure : paths) text += figure + '\n';
  }
  write_atomically(path, page.html());
  fmt::print("{}", invocation.json() ? json_text(json) : text);
}

}  // namespace

Command report_command() {
  return {"report",
          "DIR",
          "Writes DIR/report.html for a run or a comparison.\nIt need not have finished.",
          {{"figures", "OUT",
            "also writes each chart as SVG and CSV, and each table for LaTeX, into this folder"}},
          {"report runs/snake-1", "report runs/study --figures paper/figures"},
          report,
          {"game", "level", "set"}};
}

}  // namespace gparcade
