#include "experiments/compare/ablation.hpp"

#include <algorithm>
#include <set>

namespace gparcade {
namespace {

/// Spells out the members that stay, in place of all that chose them. Weights are kept.
void drop(Value& config, const PrimitiveSet& set, const std::string& name) {
  std::vector<std::string> others;
  for (const PrimitiveId id : set.members())
    if (set.language()[id].name != name) others.push_back(set.language()[id].name);
  Value members = Value::list(others);
  const Value* given = config.find("primitives");
  members.place = (given != nullptr ? *given : config).place;
  if (given == nullptr || given->kind != Value::Kind::map)
    return config.set("primitives", std::move(members));
  for (const auto key : {"primitives.with", "primitives.without"}) config.erase(key);
  config.set("primitives.set", std::move(members));
}

bool has_key(const Value& config, std::initializer_list<const char*> keys) {
  return std::ranges::any_of(keys, [&](const char* key) { return config.find(key) != nullptr; });
}

/// Whether an island variant's primitives are those of the run, less some, whatever those of the run are.
bool only_narrows(const Value& variant, const Value& run) {
  const Value* own = variant.find("primitives");
  return own == nullptr || (own->kind == Value::Kind::map && !has_key(*own, {"set", "with"}) &&
                            !has_key(run, {"primitives.without"}));
}

}  // namespace

std::vector<std::string> primitives_in_use(const Experiment& experiment) {
  const Plan& plan = experiment.plan;
  std::set<PrimitiveId> used;
  for (int island = 0; island < std::clamp<int>(std::ssize(plan.variants), 1, plan.migration.count); ++island)
    for (const PrimitiveId id : plan.breeding_of(island).primitives.members()) used.insert(id);
  std::vector<std::string> names;
  names.reserve(used.size());
  for (const PrimitiveId id : used) names.push_back(plan.breeding.primitives.language()[id].name);
  return names;
}

Value without_primitive(Value config, const Experiment& experiment, const std::string& name) {
  const Plan& plan = experiment.plan;
  if (!plan.variants.empty()) {
    Value variants = *config.find("islands.variants");
    for (std::size_t i = 0; i < variants.items.size(); ++i)
      if (!only_narrows(variants.items[i], config))
        drop(variants.items[i], plan.variants[i].primitives, name);
    config.set("islands.variants", std::move(variants));
  }
  drop(config, plan.breeding.primitives, name);
  if (config.find("primitives.set") != nullptr && config.find("primitives.weights") == nullptr)
    config.set("primitives", *config.find("primitives.set"));
  return config;
}

}  // namespace gparcade
