#include "experiments/compare/design.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "experiments/compare/drafts.hpp"
#include "experiments/config/config.hpp"
#include "experiments/config/sweep.hpp"
#include "experiments/run/memory.hpp"

namespace gparcade {
namespace {

constexpr std::size_t max_name_length = 200;

/// The number of pairs grows with the square of this.
constexpr std::size_t max_variants_in_all_pairs = 100;

Variant validated(const Draft& draft, const Catalog& catalog) {
  if (draft.name.size() > max_name_length || has_control_character(draft.name))
    throw InputError(draft.place, fmt::format("a variant's name is one line of at most {} bytes, unlike {}",
                                              max_name_length, in_quotes(draft.name)));
  if (const Value* inner = draft.config.find("compare"))
    throw InputError(inner->place, "a variant cannot change the keys under compare");
  try {
    Variant variant{draft.name, Experiment(draft.config, catalog)};
    variant.most_at_once = check_memory(variant.experiment);
    return variant;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} (in the variant {})", error.what(), in_quotes(draft.name)));
  }
}

void add_ablation(Design& design, const Value& base, const std::vector<std::string>& chosen) {
  const Place& place = design.keys.ablation.place;
  if (design.keys.variants.is_given() || design.keys.grid.is_given() || design.keys.baseline.is_given())
    throw InputError(place,
                     "compare.ablation makes its own variants: set variants, grid and baseline to null");
  design.variants.push_back(validated({"all", place, base}, *design.catalog));
  const PrimitiveSet& set = design.variants.front().experiment.plan.breeding.primitives;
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
  const std::optional<bool> flag = parse_flag(ablation.text);
  if (!ablation.is_given() || flag == false) return std::nullopt;
  std::vector<std::string> names;
  if (!flag)
    for (const Value& name : alternatives({"compare.ablation", ablation}))
      names.push_back(lower_case(shown(name)));
  return names;
}

void reject_unsound(const std::vector<Variant>& variants, const Settings& compare, int runs) {
  if (variants.size() * runs > max_compared_runs)
    compare.reject("runs", fmt::format("{} runs of {} variants are more than the limit of {}", runs,
                                       variants.size(), max_compared_runs));
  std::set<std::string> names;
  for (const auto& [name, experiment, most_at_once] : variants) {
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
  if (!baseline.is_given())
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
    if (keys.grid.is_given()) drafts = crossed(drafts, keys.grid);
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
