#include "experiments/report/elite_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "experiments/report/number_rows.hpp"
#include "gp/evolve/selection/map_elites.hpp"

namespace gparcade {
namespace {

using Form = Mark::Form;

constexpr double most_cells_across = 32;

constexpr Marker square{"m-4-4h8v8h-8z", 1};

struct Elite {
  ChartPoint cell;
  ChartPoint behaviour;
  double fitness = 0;
  double nodes = 0;
};

/// The cells of a map whose axes have ranges of their own.
struct Grid {
  ChartPoint corner(double x, double y) const {
    return {std::lerp(across.low, across.high, std::min(x / cells, 1.0)),
            std::lerp(up.low, up.high, std::min(y / cells, 1.0))};
  }

  Range across;
  Range up;
  double cells = 0;
};

std::optional<Grid> grid_of(const Plan& plan) {
  const std::vector<BehaviourAxis>& axes = plan.criteria.axes;
  for (int island = 0; axes[0].range && axes[1].range && island < plan.migration.count; ++island)
    if (const auto* map = plan.breeding_of(island).selection.as<MapElites>())
      return Grid{*axes[0].range, *axes[1].range, static_cast<double>(map->cells())};
  return std::nullopt;
}

std::vector<Elite> read_elites(const std::filesystem::path& file, const Criteria& criteria) {
  const auto heading = [&](int axis) { return "behaviour:" + criteria.axes[axis].name; };
  std::vector<std::string> columns{"x", "y", "fitness", "nodes"};
  if (!criteria.behaviours.empty()) columns.insert(columns.end(), {heading(0), heading(1)});
  std::vector<Elite> elites;
  read_number_rows(file, columns, [&](const NumberRow& row) {
    const auto at = [&](int column) { return row[column].value_or(0); };
    elites.push_back({{at(0), at(1)}, {at(4), at(5)}, at(2), at(3)});
  });
  return elites;
}

/// The best of each square of cells, with that square's first cell as its own.
std::vector<Elite> merged(std::vector<Elite> elites, double side) {
  std::map<std::pair<double, double>, Elite> best_by_corner;
  for (Elite& elite : elites) {
    elite.cell = {std::floor(elite.cell.x / side) * side, std::floor(elite.cell.y / side) * side};
    Elite& best = best_by_corner.try_emplace({elite.cell.x, elite.cell.y}, elite).first->second;
    if (elite.fitness > best.fitness) best = elite;
  }
  elites.clear();
  for (const auto& [corner, best] : best_by_corner) elites.push_back(best);
  // The best are drawn last, where nothing covers them.
  std::ranges::stable_sort(elites, {}, &Elite::fitness);
  return elites;
}

Chart map_chart(std::vector<Elite> elites, const std::optional<Grid>& grid, const std::string& across,
                const std::string& up) {
  double last_cell = 0;
  for (const Elite& elite : elites) last_cell = std::max({last_cell, elite.cell.x, elite.cell.y});
  const double side = std::ceil((last_cell + 1) / most_cells_across);
  elites = merged(std::move(elites), side);

  Chart chart{"Map of elites",
              {.label = across, .tight = grid.has_value()},
              {.label = up, .tight = grid.has_value()}};
  chart.key_title = "training fitness";
  const double low = elites.front().fitness, span = elites.back().fitness - low;
  for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
    if (span > 0 || share == 1)
      chart.marks.push_back({Form::block, {}, Pen{shade(share)}, readable(low + share * span)});
  if (grid) {
    chart.marks.push_back(
        {Form::area, {grid->corner(0, 0), grid->corner(grid->cells, grid->cells)}, Pen{"none"}});
    chart.add_data(across + " from", across + " to", up + " from", up + " to", chart.key_title, "nodes");
  } else {
    chart.add_data(across, up, chart.key_title, "nodes");
  }
  for (const auto& [cell, behaviour, fitness, nodes] : elites) {
    Mark mark{.form = Form::dots,
              .points = {behaviour},
              .pen = Pen{.colour = shade(span > 0 ? (fitness - low) / span : 1), .marker = square},
              .tip = fmt::format("fitness {}, {} nodes", readable(fitness), readable(nodes))};
    if (grid) {
      const ChartPoint from = grid->corner(cell.x, cell.y), to = grid->corner(cell.x + side, cell.y + side);
      mark.form = Form::block;
      mark.points = {from, to};
      chart.add_data(from.x, to.x, from.y, to.y, fitness, nodes);
    } else {
      chart.add_data(behaviour.x, behaviour.y, fitness, nodes);
    }
    chart.marks.push_back(std::move(mark));
  }
  return chart;
}

}  // namespace

void add_map(Page& page, const std::filesystem::path& run_folder, const Plan& plan, const Manual& manual) {
  const std::vector<BehaviourAxis>& axes = plan.criteria.axes;
  if (axes.size() < 2) return;
  const std::optional<Grid> grid = grid_of(plan);
  std::vector<Elite> elites = read_elites(run_folder / "map.csv", plan.criteria);
  if (elites.empty() || (!grid && plan.criteria.behaviours.empty())) return;
  std::string caption = "The best program for each style of play: see map.csv. ";
  if (plan.criteria.behaviours.empty())
    caption += fmt::format("Across is {}; up is {}. ", manual.behaviours[0].help, manual.behaviours[1].help);
  caption += grid ? "The outer cells also hold all that lies beyond them." : "Each stands at its own values.";
  page.heading("Styles of play");
  page.chart(map_chart(std::move(elites), grid, axes[0].name, axes[1].name), caption);
}

}  // namespace gparcade
