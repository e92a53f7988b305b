#include "gp/evolve/textbook.hpp"

#include <algorithm>

#include "gp/support/text.hpp"

namespace gparcade {
namespace {

struct SearchPart {
  std::string_view
      method_key;  ///< Where it has one. With `own_method` there, the part is never the textbook's.
  std::string_view own_method;
  std::vector<std::string_view> tuning_keys;
  std::vector<std::pair<std::string_view, std::string_view>> textbook;  ///< An empty value is null.
};

const std::vector<SearchPart> search_parts = {
    {"selection.method",
     "portfolio",
     {"selection"},
     {{"selection.method", "tournament"}, {"evaluation.episodes", "4"}}},
    {"evaluation.episodes",
     "auto",
     {"evaluation.racing_episodes", "evaluation.racing_percentile", "evaluation.racing_margin"},
     {{"evaluation.episodes", "4"}}},
    {"",
     "",
     {"variation.crossover", "variation.size_fair", "variation.subtree", "variation.point",
      "variation.insertion", "variation.hoist", "variation.shrink", "variation.constant", "variation.copy"},
     {{"variation.crossover", "0.7"},
      {"variation.subtree", "0.2"},
      {"variation.point", "0.1"},
      {"variation.insertion", "0"},
      {"variation.hoist", "0"},
      {"variation.shrink", "0"},
      {"variation.constant", "0"},
      {"variation.tune", "0"},
      {"variation.term", "0"},
      {"variation.subtree_depth", "4"}}},
    {"population.max_nodes",
     "auto",
     {"population.max_nodes", "population.init", "population.init_min_depth", "population.init_max_depth",
      "population.init_min_nodes", "population.init_max_nodes", "functions.count"},
     {{"population.max_nodes", "300"}, {"population.max_depth", "17"}}},
    {"islands.topology",
     "leader",
     {"islands.topology", "islands.interval", "islands.migrants", "islands.emigrants", "islands.replace",
      "islands.restart_after"},
     {{"islands.topology", "ring"}, {"islands.interval", "10"}, {"islands.restart_after", ""}}},
};

bool names_own_method(const SearchPart& part, const Value& config) {
  const Value* method = part.method_key.empty() ? nullptr : config.find(part.method_key);
  return method != nullptr && lower_case(method->text) == part.own_method;
}

/// The value by which the config, or one of its islands, tunes the part.
const Value* tuning_of(const SearchPart& part, const Value& config) {
  if (names_own_method(part, config)) return nullptr;
  for (const std::string_view key : part.tuning_keys) {
    const Value* value = config.find(key);
    const bool is_empty_section = value != nullptr && key.find('.') == std::string_view::npos &&
                                  value->items.empty() && value->text.empty();
    if (value != nullptr && !is_empty_section && lower_case(value->text) != "auto") return value;
  }
  if (const Value* variants = config.find("islands.variants"))
    for (const Value& variant : variants->items)
      if (const Value* value = tuning_of(part, variant)) return value;
  return nullptr;
}

void fill_in(const SearchPart& part, const Place& place, Value& config, const Value& values) {
  for (const auto& [key, text] : part.textbook) {
    // A section that is no map is left for its reader to refuse.
    const Value* section = config.find(key.substr(0, key.find('.')));
    const bool is_map = section == nullptr || section->kind == Value::Kind::map || !section->is_given();
    if (!is_map || config.find(key) != nullptr) continue;
    Value value = text.empty() ? Value() : Value::scalar(std::string(text));
    value.place = place;
    config.set(key, values.find(key) != nullptr ? *values.find(key) : value);
  }
}

}  // namespace

void complete_tuned_parts(Value& config, const Value& values) {
  for (const SearchPart& part : search_parts)
    if (const Value* tuning = tuning_of(part, config)) fill_in(part, Place(tuning->place), config, values);
}

void match_tuned_parts(std::span<Value* const> configs) {
  for (const SearchPart& part : search_parts) {
    const auto names_no_method = [&](const Value* config) {
      return part.method_key.empty() || config->find(part.method_key) == nullptr;
    };
    if (std::ranges::none_of(configs, [&](const Value* config) {
          return names_no_method(config) && tuning_of(part, *config) != nullptr;
        }))
      continue;
    for (Value* config : configs)
      if (names_no_method(config)) fill_in(part, config->place, *config, {});
  }
}

}  // namespace gparcade
