#include "gp/program/printout.hpp"

#include <string>
#include <vector>

namespace gparcade {
namespace {

/// With a bracket, or with a name and its bracket.
bool starts_tree(std::string_view line) {
  const std::size_t end = line.find_first_of("( \t;");
  return end != std::string_view::npos && line[end] == '(';
}

}  // namespace

ProgramText program_text(const TextFile& file) {
  const auto from = [&](const Line& line, std::size_t column) {
    return ProgramText{std::string_view(file.text).substr(line.text.data() - file.text.data() + column),
                       line.number, true};
  };
  ProgramText best{file.text};
  const Line* unreported = nullptr;  // The first tree since the latest fitness.
  bool is_runner_up = false;
  const std::vector<Line> lines = file.lines();
  for (const Line& line : lines) {
    const std::string start = lower_case(trimmed(line.text).substr(0, 12));
    if (start.starts_with("-- #")) {
      is_runner_up = !start.starts_with("-- #1 ");
    } else if (start == "tree 0:" || start == "tree:") {
      if (!is_runner_up) best = from(line, line.text.size());
    } else if (start.starts_with("error:") || start.starts_with("fitness =")) {
      if (unreported != nullptr) best = from(*unreported, 0);
      unreported = nullptr;
    } else if (unreported == nullptr && starts_tree(trimmed(line.text))) {
      unreported = &line;
    }
  }
  return best;
}

}  // namespace gparcade
