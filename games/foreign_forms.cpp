#include "games/foreign_forms.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace gparcade {
namespace {

/// The first lines that are neither empty nor comments, trimmed and in lower case.
std::vector<std::string> opening_of(const TextFile& file) {
  constexpr std::size_t enough_bytes = 1 << 14;
  const std::string start = lower_case(std::string_view(file.text).substr(0, enough_bytes));
  std::vector<std::string> lines;
  for (const std::string_view line : split(start, "\n"))
    if (const std::string_view text = trimmed(line); !text.empty() && text.find_first_of("#;") != 0)
      lines.emplace_back(text);
  return lines;
}

bool is_bdcff(const std::vector<std::string>& lines) {
  return std::ranges::any_of(lines,
                             [](const std::string& line) { return line == "[bdcff]" || line == "[cave]"; });
}

/// A game's description, or a level: a wall of `w` along its top or bottom, and an avatar `A`.
bool is_gvgai(const TextFile& file, const std::vector<std::string>& lines) {
  const auto is_wall = [](const std::string& line) {
    return line.size() >= 4 && line.find_first_not_of('w') == std::string::npos;
  };
  return lines.front().starts_with("basicgame") ||
         ((is_wall(lines.front()) || is_wall(lines.back())) && file.text.find('A') != std::string::npos);
}

bool is_ecj_parameters(const TextFile& file, const std::vector<std::string>& lines) {
  const auto has_ecj_key = [](const std::string& line) {
    return line.starts_with("parent.0") || line.starts_with("pop.subpop") || line.starts_with("eval.problem");
  };
  const std::size_t sign = lines.front().find_first_of("=:{");
  return sign != std::string::npos && lines.front()[sign] == '=' &&
         (lower_case(file.name).ends_with(".params") || std::ranges::any_of(lines, has_ecj_key));
}

}  // namespace

void refuse_foreign_form(const TextFile& file) {
  const std::vector<std::string> lines = opening_of(file);
  if (lines.empty()) return;
  if (is_bdcff(lines))
    file.reject(1,
                "this is BDCFF, whose caves need Boulder Dash's own rules, and gparcade does not read it; "
                "the manual's docs/games/gems.md gives the forms of a cave");
  if (is_gvgai(file, lines))
    file.reject(
        1,
        "this is a GVGAI file, whose letters and rules come from a game in VGDL, and gparcade does not "
        "read it; the manual's docs/games/ gives the forms of each game's levels");
  if (is_ecj_parameters(file, lines))
    file.reject(1,
                "this is an ECJ .params file, and gparcade does not read it; a config is YAML, as the "
                "manual's docs/configs.md describes, and the preset ant/koza has Koza's settings");
}

}  // namespace gparcade
