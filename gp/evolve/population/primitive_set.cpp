#include "gp/evolve/population/primitive_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gparcade {
namespace {

using Chosen = std::set<PrimitiveId>;

/// A list of names, or one text of names between commas or spaces.
std::vector<Value> words_of(const Value& value) {
  if (value.kind == Value::Kind::list) return value.items;
  if (value.kind == Value::Kind::map) throw InputError(value.place, "primitives: expected a name or a list");
  std::vector<Value> words;
  for (const std::string_view word : split(value.text, ", ")) words.emplace_back(value).text = word;
  return words;
}

/// Each word is a primitive or a whole set.
Chosen named(const Value& value, const Language& language) {
  Chosen chosen;
  for (const Value& word : words_of(value)) {
    const std::string name = lower_case(word.text);
    if (const auto set = std::ranges::find(language.sets, name, &NamedSet::name);
        set != language.sets.end()) {
      for (const std::string& member : set->primitives) chosen.insert(language.find(member).value());
    } else if (const std::optional<PrimitiveId> id = language.find(name)) {
      chosen.insert(*id);
    } else {
      std::vector<std::string> valid = language.names();
      for (const NamedSet& known : language.sets) valid.push_back(known.name);
      throw InputError(word.place, unknown_name("primitive or set", word.text, valid));
    }
  }
  return chosen;
}

Chosen amended(const Value& map, const Value& fallback, const Language& language) {
  const std::vector<std::string> keys = {"set", "with", "without", "weights"};
  for (const Value& item : map.items)
    if (std::ranges::find(keys, item.key) == keys.end())
      throw InputError(item.place, "primitives: " + unknown_name("key", item.key, keys));
  Chosen chosen = named(map.find("set") != nullptr ? *map.find("set") : fallback, language);
  if (const Value* more = map.find("with")) chosen.merge(named(*more, language));
  if (const Value* less = map.find("without"))
    for (const PrimitiveId id : named(*less, language)) chosen.erase(id);
  return chosen;
}

}  // namespace

PrimitiveSet::PrimitiveSet(Settings& settings, const Language& language) : language_(&language) {
  if (language.sets.empty()) throw std::logic_error("the game declares no primitive set");
  const Value fallback = Value::scalar(language.sets.front().name);
  const Value* given = &settings.structure(
      "primitives", "a set, a list of names, or {set: NAME, with: [...], without: [...], weights: {NAME: 2}}",
      "what programs are built from; null is the game's first set");
  if (given->kind == Value::Kind::null) given = &fallback;
  settings.resolve("primitives", *given);
  const Chosen chosen =
      given->kind == Value::Kind::map ? amended(*given, fallback, language) : named(*given, language);
  members_.assign(chosen.begin(), chosen.end());
  if (const Value* weights = given->find("weights")) read_weights(*weights);
  std::vector<std::string> weighted;
  weighted.reserve(members_.size());
  for (const PrimitiveId id : members_)
    weighted.push_back(fmt::format("{} {}", language[id].name, weights_.empty() ? 1 : weights_[id]));
  settings.amounts_to("primitives", Value::list(weighted));
  measure_smallest_trees();
  reject_if_incomplete(settings);
}

void PrimitiveSet::read_weights(const Value& weights) {
  if (weights.kind == Value::Kind::null) return;
  if (weights.kind != Value::Kind::map)
    throw InputError(weights.place, "primitives.weights: expected a map of names to numbers");
  weights_.assign(language().primitives().size(), 1);
  for (const Value& item : weights.items) {
    const std::optional<PrimitiveId> id = language().find(item.key);
    if (!id) throw InputError(item.place, unknown_name("primitive", item.key, language().names()));
    weights_[*id] = parse_number<double>(item.text).value_or(0);
    if (!(weights_[*id] >= 0.001 && weights_[*id] <= 1000))
      throw InputError(item.place, fmt::format("the weight of '{}' must be from 0.001 to 1000", item.key));
  }
}

PrimitiveSet PrimitiveSet::with(const std::vector<PrimitiveId>& more) const {
  PrimitiveSet larger = *this;
  larger.members_.insert(larger.members_.end(), more.begin(), more.end());
  larger.measure_smallest_trees();
  return larger;
}

PrimitiveId PrimitiveSet::draw(std::span<const PrimitiveId> choices, Random& random) const {
  if (weights_.empty()) return random.pick(choices);
  double left = 0;
  for (const PrimitiveId id : choices) left += weights_[id];
  left *= random.unit();
  for (const PrimitiveId id : choices)
    if (left -= weights_[id]; left < 0) return id;
  return choices.back();
}

PrimitiveSet::Extent PrimitiveSet::smallest_under(PrimitiveId id) const {
  Extent extent{1, 1};
  for (const Slot& slot : language()[id].slots) {
    extent.depth = std::max(extent.depth, least_depth(slot.type) + 1);
    extent.nodes += least_nodes(slot.type);
  }
  return extent;
}

void PrimitiveSet::measure_smallest_trees() {
  // Each round settles at least one more type.
  for (int round = 0; round < type_count; ++round) {
    for (const PrimitiveId id : members_) {
      Extent& smallest = smallest_[static_cast<int>(language()[id].type)];
      smallest = std::min(smallest, smallest_under(id));
    }
  }
  by_depth_ = {};
  depths_ = {};
  std::vector<PrimitiveId> sorted = members_;
  std::ranges::stable_sort(sorted, {}, [this](PrimitiveId id) { return smallest_under(id).depth; });
  for (const PrimitiveId id : sorted) {
    const int type = static_cast<int>(language()[id].type);
    by_depth_[type].push_back(id);
    depths_[type].push_back(smallest_under(id).depth);
  }
}

void PrimitiveSet::reject_if_incomplete(const Settings& settings) const {
  for (const PrimitiveId id : members_)
    for (const Slot& slot : language()[id].slots)
      if (!can_build(slot.type))
        settings.reject(
            "primitives",
            fmt::format("this set cannot build a tree: '{}' needs {}, and no terminal leads to one",
                        language()[id].name, described(slot.type)));
  if (!can_build(Type::action))
    settings.reject("primitives", "this set cannot build a tree: it has no action");
}

std::span<const PrimitiveId> PrimitiveSet::fitting(Type type, int depth) const {
  const std::vector<int>& depths = depths_[static_cast<int>(type)];
  return std::span(by_depth_[static_cast<int>(type)])
      .first(std::ranges::upper_bound(depths, depth) - depths.begin());
}

}  // namespace gparcade
