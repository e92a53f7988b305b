#include "experiments/cli/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "experiments/results/run_folder.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;

/// Where writing would land. A link counts even if nothing is yet at its end.
fs::path destination(fs::path path) {
  std::error_code ignored;
  for (int links = 0; links < most_links && is_symlink(path, ignored); ++links)
    path = path.parent_path() / read_symlink(path, ignored);
  return weakly_canonical(absolute(path), ignored);
}

std::string first_line_of(const fs::path& path) {
  std::array<char, 4096> line{};
  std::ifstream(path, std::ios::binary).getline(line.data(), line.size());
  return line.data();
}

/// What a file says of itself counts for more than its name.
bool is_of_kind(const fs::path& path, const OutputKind& kind) {
  using namespace output_kind;
  const auto marked = [line = first_line_of(path)](const OutputKind& candidate) {
    return !candidate.mark.empty() && line.find(candidate.mark) != std::string::npos;
  };
  if (marked(kind)) return true;
  return lower_case(path.extension().string()) == kind.extension &&
         std::ranges::none_of(std::array{episodes, trace, gif, svg}, marked);
}

}  // namespace

void Outputs::protect(const fs::path& input) { uses_.push_back({destination(input), "an input"}); }

void Outputs::protect(const Settings& settings) {
  for (const NamedFile& named : settings.files()) protect(named.file.name);
}

void Outputs::protect(const Player& player) {
  protect(player.name);
  protect(player.game.settings);
}

void Outputs::claim(const fs::path& path, const OutputKind& kind, const std::string& option) {
  const auto refuse = [&](std::string_view what) {
    throw InputError({option}, fmt::format("this would overwrite {}, which is {}; choose another name",
                                           path.string(), what));
  };
  std::error_code ignored;
  if (!path.has_filename() || is_directory(path, ignored))
    throw InputError({option}, in_quotes(path.string()) + " is not a file");
  const fs::path target = destination(path);
  for (const Use& use : uses_)
    if (use.path == target || equivalent(use.path, target, ignored)) refuse(use.role);
  if (belongs_to_run_folder(target)) refuse("one of a run folder's own files");
  if (is_regular_file(target, ignored) && file_size(target) > 0 && !is_of_kind(target, kind))
    refuse(fmt::format("not {}", kind.name));
  uses_.push_back({target, "also the output of " + option});
}

}  // namespace gparcade
