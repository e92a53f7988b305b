#include "experiments/compare/design.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "experiments/config/config.hpp"
#include "experiments/evaluate/sweep.hpp"
#include "experiments/run/memory.hpp"

namespace gparcade {
namespace {

constexpr std::size_t max_name_length = 200;
constexpr std::size_t max_axes = 32;
/// The number of pairs grows with the square of this.
constexpr std::size_t max_variants_in_all_pairs = 100;
/// Each variant holds its own copy of the config.
constexpr std::size_t max_values_in_variants = 250'000;

/// A variant before it is validated.
struct Draft {
  std::string name;
  Place place;
  Value config;
};

bool given(const Value& value) { return value.kind != Value::Kind::null; }

Variant validated(const Draft& draft, const Catalog& catalog) {
  const auto is_control = [](unsigned char letter) { return letter < ' ' || letter == 0x7F; };
  if (draft.name.size() > max_name_length || std::ranges::any_of(draft.name, is_control))
    throw InputError(draft.place, fmt::format("a variant's name is one line of at most {} bytes, unlike {}",
                                              max_name_length, in_quotes(draft.name)));
  if (const Value* inner = draft.config.find("compare"))
    throw InputError(inner->place, "a variant cannot change the keys under compare");
  try {
    Variant variant{draft.name, Experiment(draft.config, catalog)};
    reject_if_too_large(variant.experiment);
    reject_if_levels_too_large(variant.experiment);
    return variant;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} (in the variant {})", error.what(), in_quotes(draft.name)));
  }
}

void reject_if_too_many_values(std::size_t values, const Place& place) {
  if (values > max_values_in_variants)
    throw InputError(place, fmt::format("the variants' configs have more than {} values together",
                                        max_values_in_variants));
}

std::vector<Draft> named_drafts(const Value& variants, const Value& base) {
  if (!given(variants)) return {{"", base.place, base}};
  if (variants.kind != Value::Kind::map || variants.items.empty() || variants.items.size() > max_combinations)
    throw InputError(variants.place, fmt::format("compare.variants: expected a map of 1 to {} names, such as "
                                                 "`small: {{population.size: 100}}`",
                                                 max_combinations));
  reject_if_too_many_values(values_in(base) * variants.items.size(), variants.place);
  std::vector<Draft> drafts;
  for (const Value& changes : variants.items) {
    if (given(changes) && changes.kind != Value::Kind::map)
      throw InputError(changes.place, fmt::format("the variant {} must be a map of the keys that it changes",
                                                  in_quotes(changes.key)));
    drafts.push_back({changes.key, changes.place, base});
    overlay(drafts.back().config, changes);
  }
  return drafts;
}

void collect_axes(const Value& grid, const std::string& prefix, std::vector<GridAxis>& axes) {
  for (const Value& item : grid.items) {
    const std::string key = prefix + item.key;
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

/// Each draft at each point of the grid.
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
      Draft& crossing = all.emplace_back(Draft{draft.name, grid.place, draft.config});
      Value changes;
      for (const auto& [key, value] : point) {
        crossing.name += fmt::format("{}{}={}", crossing.name.empty() ? "" : " ", key, shown(value));
        changes.set(key, value);
      }
      overlay(crossing.config, changes);
    }
  }
  return all;
}

void add_ablation(Design& design, const Value& base, const std::vector<std::string>& chosen) {
  const Place& place = design.keys.ablation.place;
  if (given(design.keys.variants) || given(design.keys.grid) || given(design.keys.baseline))
    throw InputError(place,
                     "compare.ablation makes its own variants: set variants, grid and baseline to null");
  design.variants.push_back(validated({"all", place, base}, *design.catalog));
  const PrimitiveSet& set = design.variants.front().experiment.plan.recipe.primitives;
  std::vector<std::string> members;
  for (const PrimitiveId id : set.members()) members.push_back(set.language()[id].name);

  for (const std::string& name : chosen.empty() ? members : chosen) {
    std::vector<std::string> others = members;
    if (std::erase(others, name) == 0)
      throw InputError(place, "compare.ablation: " + unknown_name("member of the set", name, members));
    Value primitives = Value::list(others);
    primitives.place = place;
    Draft draft{"without " + name, place, base};
    draft.config.set("primitives", std::move(primitives));
    try {
      design.variants.push_back(validated(draft, *design.catalog));
    } catch (const InputError&) {
      if (!chosen.empty()) throw;
      design.indispensable.push_back(name);
    }
  }
  design.ablation = true;
  design.baseline = 0;
}

/// The primitives to drop, where none means each; or nothing, if there is no ablation.
std::optional<std::vector<std::string>> ablation_of(const Value& ablation) {
  const std::string word = lower_case(ablation.text);
  if (!given(ablation) || word == "false" || word == "no" || word == "off") return std::nullopt;
  std::vector<std::string> names;
  if (word != "true" && word != "yes" && word != "on")
    for (const Value& name : alternatives({"compare.ablation", ablation}))
      names.push_back(lower_case(shown(name)));
  return names;
}

void reject_unsound(const std::vector<Variant>& variants, const Settings& compare, int runs) {
  if (variants.size() * runs > max_compared_runs)
    compare.reject("runs", fmt::format("{} runs of {} variants are more than the limit of {}", runs,
                                       variants.size(), max_compared_runs));
  std::set<std::string> names;
  for (const auto& [name, experiment] : variants) {
    if (!names.insert(name).second)
      compare.reject("", fmt::format("two variants are named {}", in_quotes(name)));
    for (const auto key : {"evaluation.test_seed", "evaluation.test_episodes"})
      if (experiment.settings.resolved().find(key)->text !=
          variants.front().experiment.settings.resolved().find(key)->text)
        experiment.settings.reject(key,
                                   "all variants must meet the same test episodes: set this outside compare");
  }
}

std::optional<std::size_t> baseline_of(const std::vector<Variant>& variants, const Value& baseline) {
  if (!given(baseline))
    return variants.size() > max_variants_in_all_pairs ? std::optional<std::size_t>(0) : std::nullopt;
  std::vector<std::string> names;
  for (const Variant& variant : variants) {
    if (variant.name == shown(baseline)) return names.size();
    names.push_back(variant.name);
  }
  throw InputError(baseline.place, "compare.baseline: " + unknown_name("variant", shown(baseline), names));
}

}  // namespace

CompareKeys::CompareKeys(Settings compare)
    : runs(compare.integer("runs", 30, {1, max_compared_runs}, "runs of each variant, from `seed` upwards")),
      variants(
          compare.structure("variants", "a map of names", "each name has the keys that its variant changes")),
      grid(compare.structure("grid", "a map of keys, each with a list",
                             "makes a variant of each combination")),
      ablation(
          compare.structure("ablation", "true, or a list of primitives", "drops each primitive in turn")),
      baseline(compare.structure("baseline", "a variant's name", "tests the others against this one alone")) {
  compare.reject_unknown_keys();
}

Design::Design(const Value& config, const Catalog& games)
    : catalog(&games), keys(Settings(config).section("compare")) {
  Value base = config;
  base.erase("compare");
  if (const auto chosen = ablation_of(keys.ablation)) {
    add_ablation(*this, base, *chosen);
  } else {
    std::vector<Draft> drafts = named_drafts(keys.variants, base);
    if (given(keys.grid)) drafts = crossed(drafts, keys.grid);
    if (drafts.front().name.empty()) drafts.front().name = "base";
    for (const Draft& draft : drafts) variants.push_back(validated(draft, games));
    baseline = baseline_of(variants, keys.baseline);
  }
  reject_unsound(variants, Settings(config).section("compare"), keys.runs);
}

bool Design::timed() const {
  return std::ranges::any_of(
      variants, [](const Variant& variant) { return variant.experiment.plan.stop.seconds.has_value(); });
}

}  // namespace gparcade
