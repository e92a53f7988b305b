#pragma once

#include "experiments/evaluate/evaluate.hpp"
#include "experiments/results/measure_columns.hpp"

namespace gparcade {

/// A lineup, and how each of its players did.
struct Contest {
  const Lineup& lineup;
  std::vector<Standing> standings;
};

/// For a person: a few lines for one player, and tables for more.
std::string contests_text(std::span<const Contest> contests, Seed seed);
/// An object for one player under one setting, and otherwise an array.
std::string contests_json(std::span<const Contest> contests, Seed seed);

constexpr std::string_view episode_columns = "episode,seed,score,won,ending,ticks";
/// A CSV row for each episode, which starts with `labels`.
std::string episode_rows(const Portion& portion, const MeasureColumns& measures, std::string_view labels);
/// The same for a person.
std::string episode_lines(const Portion& portion, const Arena& arena);

}  // namespace gparcade
