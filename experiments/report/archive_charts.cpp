#include "experiments/report/archive_charts.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "experiments/report/number_rows.hpp"
#include "experiments/report/snapshots.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

constexpr std::size_t most_front_points = 300;
constexpr double most_cells_across = 32;

struct Elite {
  ChartPoint cell;
  double fitness = 0;
  double nodes = 0;
};

}  // namespace

std::optional<Chart> front_chart(const std::filesystem::path& run_folder) {
  std::map<double, double> fitness_by_size;
  read_number_rows(run_folder / "front.csv", {"nodes", "fitness"}, [&](const NumberRow& row) {
    if (row[0] && row[1]) fitness_by_size.emplace(*row[0], *row[1]);
  });
  if (fitness_by_size.empty()) return std::nullopt;

  const std::size_t stride = (fitness_by_size.size() - 1) / most_front_points + 1;
  Mark steps{Form::line, {}, series_colour(5)}, dots{Form::dots, {}, series_colour(0)};
  for (std::size_t left = fitness_by_size.size(); const auto& [nodes, fitness] : fitness_by_size) {
    if (--left % stride != 0) continue;
    if (!steps.points.empty()) steps.points.push_back({nodes, steps.points.back().y});
    steps.points.push_back({nodes, fitness});
    dots.points.push_back({nodes, fitness});
  }
  return Chart{
      "Pareto front", {.label = "nodes", .whole = true, .from_zero = true}, {"fitness"}, {steps, dots}};
}

std::optional<Chart> map_chart(const std::filesystem::path& run_folder,
                               std::span<const Behaviour> behaviours) {
  std::vector<Elite> elites;
  Spread fitness;
  ChartPoint last;
  read_number_rows(run_folder / "map.csv", {"x", "y", "fitness", "nodes"}, [&](const NumberRow& row) {
    if (!(row[0] >= 0.0 && row[1] >= 0.0 && row[2])) return;
    elites.push_back({{*row[0], *row[1]}, *row[2], row[3].value_or(0)});
    fitness.add(*row[2]);
    last = {std::max(last.x, *row[0]), std::max(last.y, *row[1])};
  });
  if (elites.empty()) return std::nullopt;

  const ChartPoint side{std::ceil((last.x + 1) / most_cells_across),
                        std::ceil((last.y + 1) / most_cells_across)};
  std::map<std::pair<double, double>, Elite> best_by_corner;
  for (const Elite& elite : elites) {
    const std::pair corner{std::floor(elite.cell.x / side.x) * side.x,
                           std::floor(elite.cell.y / side.y) * side.y};
    Elite& best = best_by_corner.try_emplace(corner, elite).first->second;
    if (elite.fitness > best.fitness) best = elite;
  }

  const auto axis = [&](std::size_t index) {
    const std::string name = index < behaviours.size() ? behaviours[index].name : "behaviour";
    return Axis{.label = name + " (cell)", .whole = true, .from_zero = true, .tight = true};
  };
  Chart chart{"Map of elites", axis(0), axis(1)};
  const double span = fitness.high - fitness.low;
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
    if (span > 0 || share == 1)
      chart.marks.push_back({Form::block, {}, shade(share), readable(fitness.low + share * span)});
  for (const auto& [corner, best] : best_by_corner) {
    const double x = corner.first - 0.5, y = corner.second - 0.5;
    chart.marks.push_back({.form = Form::block,
                           .points = {{x, y}, {x + side.x, y + side.y}},
                           .colour = shade(span > 0 ? (best.fitness - fitness.low) / span : 1),
                           .tip = fmt::format("{}, {} nodes", readable(best.fitness), readable(best.nodes))});
  }
  return chart;
}

}  // namespace gparcade
