#include "experiments/compare/drafts.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "experiments/config/sweep.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {

namespace {

constexpr std::size_t max_axes = 32;
/// Each variant holds its own copy of the config.
constexpr std::size_t max_values_in_variants = 250'000;

void reject_if_too_many_values(std::size_t values, const Place& place) {
  if (values > max_values_in_variants)
    throw InputError(place, fmt::format("the variants' configs have more than {} values together",
                                        max_values_in_variants));
}

void collect_axes(const Value& grid, const std::string& prefix, std::vector<GridAxis>& axes) {
  for (const Value& item : grid.items) {
    // The list of `primitives: [init, full]` lies under `set` once another key amends it.
    const bool is_section_itself = grid.replaces && item.key == main_key(grid.key);
    const std::string key = is_section_itself ? prefix.substr(0, prefix.size() - 1) : prefix + item.key;
    if (axes.size() == max_axes)
      throw InputError(item.place, fmt::format("compare.grid: it has more than {} keys", max_axes));
    if (item.kind == Value::Kind::map)
      collect_axes(item, key + ".", axes);
    else
      axes.push_back({key, alternatives({key, item})});
  }
}

void reject_if_too_wide(const std::vector<Draft>& drafts, const std::vector<GridAxis>& axes,
                        const Place& place) {
  std::size_t variants = drafts.size(), values_each = 0;
  for (const Draft& draft : drafts) values_each = std::max(values_each, values_in(draft.config));
  for (const GridAxis& axis : axes) {
    variants *= axis.values.size();
    if (variants > max_combinations)
      throw InputError(place,
                       fmt::format("compare.grid: this makes more than {} variants", max_combinations));
    values_each += values_in(*std::ranges::max_element(axis.values, {}, values_in));
  }
  reject_if_too_many_values(variants * values_each, place);
}

std::vector<GridLabel> labels_in(const Value& list) {
  std::vector<GridLabel> labels;
  for (const Value& item : list.kind == Value::Kind::list ? list.items : std::vector{list}) {
    const std::size_t equals = item.text.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw InputError(item.place, "labels: expected a list such as [size=small, operator=hoist]");
    labels.push_back({item.text.substr(0, equals), item.text.substr(equals + 1)});
  }
  return labels;
}

}  // namespace

std::vector<Draft> named_drafts(const Value& variants, const Value& base) {
  if (!variants.is_given()) return {{"", base.place, base}};
  if (variants.kind != Value::Kind::map || variants.items.empty() || variants.items.size() > max_combinations)
    throw InputError(variants.place, fmt::format("compare.variants: expected a map of 1 to {} names, such as "
                                                 "`small: {{population.size: 100}}`",
                                                 max_combinations));
  reject_if_too_many_values(values_in(base) * variants.items.size(), variants.place);
  std::vector<Draft> drafts;
  for (const Value& changes : variants.items) {
    if (changes.is_given() && changes.kind != Value::Kind::map)
      throw InputError(changes.place, fmt::format("the variant {} must be a map of the keys that it changes",
                                                  in_quotes(changes.key)));
    drafts.push_back({changes.key, changes.place, base});
    overlay(drafts.back().config, changes);
    if (const Value* labels = changes.find(labels_key)) drafts.back().labels = labels_in(*labels);
    drafts.back().config.erase(labels_key);
  }
  return drafts;
}

std::vector<Draft> crossed(const std::vector<Draft>& drafts, const Value& grid) {
  std::vector<GridAxis> axes;
  if (grid.kind == Value::Kind::map) collect_axes(grid, "", axes);
  if (axes.empty())
    throw InputError(grid.place, "compare.grid: expected keys with lists, such as `selection.size: [2, 7]`");
  reject_if_too_wide(drafts, axes, grid.place);
  const std::vector<Combination> points = combinations(axes);
  std::vector<Draft> all;
  for (const Draft& draft : drafts) {
    for (const Combination& point : points) {
      Draft& crossing = all.emplace_back(Draft{draft.name, grid.place, draft.config, draft.labels});
      for (const auto& [key, value] : point) {
        crossing.name += fmt::format("{}{}={}", crossing.name.empty() ? "" : " ", key, shown(value));
        overlay(crossing.config, key, value);
        std::erase_if(crossing.labels,
                      [column = key](const GridLabel& label) { return label.column == column; });
        crossing.labels.push_back({key, shown(value)});
      }
    }
  }
  return all;
}

}  // namespace gparcade
