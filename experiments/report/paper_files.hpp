#pragma once

#include <string>
#include <vector>

#include "experiments/report/page.hpp"

namespace gparcade {

struct PaperFile {
  std::string name;
  std::string text;
  std::string mark;  ///< What the first line of any version of it holds.
};

/// Each chart as SVG with its data as CSV, each table for LaTeX, and each drawing as SVG.
std::vector<PaperFile> paper_files(const Page& page);

}  // namespace gparcade
