#include "experiments/results/kept_programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "experiments/results/best_programs.hpp"
#include "experiments/results/run_folder.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {
namespace {

namespace fs = std::filesystem;

constexpr auto how_to_get_it = "`run` on its config.yaml makes the same run, and keeps them";

/// The rows below a table's heading, less one that is only half written.
int rows_in(const fs::path& table) {
  std::ifstream file(table);
  int lines = 0;
  for (std::string row; std::getline(file, row) && !file.eof();) ++lines;
  return std::max(lines - 1, 0);
}

}  // namespace

TextFile program_of_rank(const fs::path& folder, int rank) {
  const fs::path path = folder / hall_of_fame_file;
  if (rank == 1) return read_text_file(folder / champion_file);
  if (!exists(path))
    throw InputError({folder}, fmt::format("this run has no {}, so only its champion is known; {}",
                                           hall_of_fame_file, how_to_get_it));
  std::ifstream file(path);
  int lines = 0;
  for (std::string row; std::getline(file, row);)
    if (const std::size_t program = row.find('('); program != std::string::npos && ++lines == rank)
      return {path, row.substr(program)};
  throw InputError(
      {path}, fmt::format("there is no rank {}: the hall of fame has {}", rank, counted(lines, "program")));
}

TextFile program_of_generation(const fs::path& folder, int generation) {
  const fs::path path = folder / best_programs_file;
  if (const int generations = rows_in(folder / timing_file); exists(path) && generation >= generations)
    throw InputError({folder}, fmt::format("there is no generation {}: the run has had {}, counted from 0",
                                           generation, generations));
  std::optional<std::string> program = read_best_program(path, generation);
  if (!program)
    throw InputError({folder}, fmt::format("this run has not kept the programs of generation {}; {}",
                                           generation, how_to_get_it));
  return {path, std::move(*program)};
}

}  // namespace gparcade
