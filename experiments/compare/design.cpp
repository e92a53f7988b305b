#include "experiments/compare/design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "experiments/compare/ablation.hpp"
#include "experiments/compare/drafts.hpp"
#include "experiments/config/effect.hpp"
#include "experiments/config/sweep.hpp"
#include "experiments/results/measure.hpp"
#include "experiments/run/memory.hpp"
#include "gp/evolve/textbook.hpp"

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
    variant.labels = draft.labels;
    return variant;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} (in the variant {})", error.what(), in_quotes(draft.name)));
  }
}

void match_drafts(std::vector<Draft>& drafts) {
  std::vector<Value*> configs;
  configs.reserve(drafts.size());
  for (Draft& draft : drafts) configs.push_back(&draft.config);
  match_tuned_parts(configs);
}

/// Adds a draft as it is, and then without each primitive.
void add_ablation(Design& design, const Draft& whole, const std::vector<std::string>& chosen) {
  const Place& place = design.keys.ablation.place;
  const std::size_t index = design.variants.size();
  design.variants.push_back(validated(
      {whole.name.empty() ? "all" : whole.name, whole.place, whole.config, whole.labels}, *design.catalog));
  const std::vector<std::string> members = primitives_in_use(design.variants[index].experiment);
  for (const std::string& name : chosen.empty() ? members : chosen) {
    if (std::ranges::count(members, name) == 0)
      throw InputError(place, "compare.ablation: " + unknown_name("member of the set", name, members));
    if (design.variants.size() >= max_combinations)
      throw InputError(place,
                       fmt::format("compare.ablation: this makes more than {} variants", max_combinations));
    Draft draft{fmt::format("{}{}without {}", whole.name, whole.name.empty() ? "" : " ", name), place,
                without_primitive(whole.config, design.variants[index].experiment, name), whole.labels};
    draft.labels.push_back({"without", name});
    try {
      design.variants.push_back(validated(draft, *design.catalog));
      design.variants.back().whole = index;
    } catch (const InputError&) {
      if (!chosen.empty()) throw;
      design.indispensable.push_back(whole.name.empty() ? name : fmt::format("{} in '{}'", name, whole.name));
    }
  }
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
  for (const Variant& variant : variants) {
    const Experiment& experiment = variant.experiment;
    if (!names.insert(variant.name).second)
      compare.reject("", fmt::format("two variants are named {}", in_quotes(variant.name)));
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
      baseline(compare.structure("baseline", "a variant's name", "tests the others against this one alone")),
      measure(compare.structure("measure", "a formula over measures",
                                "what is tested, as a mean over the test episodes; null is the score")) {
  compare.reject_unknown_keys();
}

Design::Design(const Value& config, const Catalog* games)
    : catalog(games), keys(Settings(config).section("compare")) {
  Value base = config;
  base.erase("compare");
  std::vector<Draft> drafts = named_drafts(keys.variants, base);
  if (keys.grid.is_given()) drafts = crossed(drafts, keys.grid);
  match_drafts(drafts);
  if (const auto chosen = ablation_of(keys.ablation)) {
    if (keys.baseline.is_given())
      throw InputError(keys.baseline.place,
                       "compare.baseline: an ablation is tested against the whole set, so set this to null");
    for (const Draft& draft : drafts) add_ablation(*this, draft, *chosen);
    ablation = true;
    if (drafts.size() == 1) baseline = 0;
  } else {
    if (drafts.front().name.empty()) drafts.front().name = "base";
    for (const Draft& draft : drafts) variants.push_back(validated(draft, *games));
    baseline = baseline_of(variants, keys.baseline);
  }
  for (Variant& variant : variants)
    variant.measure = compared_measure(keys.measure, *variant.experiment.arena).text();
  reject_unsound(variants, Settings(config).section("compare"), keys.runs);
}

Design::Design(const Value& config, const Catalog& games) : Design(config, &games) {
  TwinCheck twins("variants");
  for (const Variant& variant : variants) {
    const std::vector<std::string> primitives = primitives_in_use(variant.experiment);
    twins.add(variant.name, variant.experiment.settings, {.programs_may_have = [&](std::string_view name) {
                return std::ranges::count(primitives, name) > 0;
              }});
  }
}

Design Design::stored(const Value& config, const Catalog& games) { return {config, &games}; }

bool Design::timed() const {
  return std::ranges::any_of(
      variants, [](const Variant& variant) { return variant.experiment.plan.stop.seconds.has_value(); });
}

}  // namespace gparcade
