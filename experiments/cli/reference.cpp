#include "experiments/cli/reference.hpp"

#include <fmt/ranges.h>

#include "experiments/compare/design.hpp"
#include "experiments/config/presets.hpp"

namespace gparcade {
namespace {

ReferenceTable key_table(std::string title, const Settings& settings, bool of_game) {
  ReferenceTable table{std::move(title), {"key", "default", "values", "meaning"}};
  for (const KeyHelp& key : settings.keys())
    if ((key.key.starts_with("game.") && key.key != "game.name") == of_game)
      table.rows.push_back({key.key, key.fallback, key.allowed, key.help});
  return table;
}

std::vector<std::string> primitive_row(const Primitive& primitive) {
  std::string form = "(" + primitive.name;
  std::string help = primitive.help;
  for (const Slot& slot : primitive.slots) {
    form += " " + slot.name;
    if (!slot.words.empty())
      help += fmt::format("; {} is {}", slot.name, fmt::join(slot.words, ", "));
    else if (slot.type == Type::parameter || primitive.op == Op::real_act)
      help += fmt::format("; {} is {} to {}", slot.name, slot.low, slot.high);
  }
  const std::string_view type = described(primitive.type);
  return {form + ")", std::string(type.substr(type.find(' ') + 1)), help};
}

/// A built-in primitive is listed only where one of the game's sets uses it.
ReferenceTable primitive_table(const Language& language) {
  ReferenceTable table{"primitives", {"form", "type", "meaning"}};
  for (const Primitive& primitive : language.primitives()) {
    const auto uses = [&](const NamedSet& set) {
      return std::ranges::count(set.primitives, primitive.name) > 0;
    };
    if ((primitive.op >= Op::move && primitive.op < Op::program) || std::ranges::any_of(language.sets, uses))
      table.rows.push_back(primitive_row(primitive));
  }
  return table;
}

template <class Method>
ReferenceTable method_table(std::string title, const std::vector<Method>& methods) {
  ReferenceTable table{std::move(title), {"name", "summary"}};
  for (const Method& method : methods) table.rows.push_back({method.name, method.help});
  return table;
}

}  // namespace

std::vector<ReferenceTable> overview(const Catalog& catalog) {
  ReferenceTable games{"games", {"name", "summary"}}, shipped{"presets", {"name", "summary"}};
  for (const GameEntry& game : catalog.games()) games.rows.push_back({game.name, game.summary});
  for (const Preset& preset : presets()) shipped.rows.push_back({preset.name, preset.summary});
  const MethodRegistry& methods = catalog.methods();
  return {games, shipped, method_table("selection methods", methods.selections),
          method_table("operators", methods.operators), method_table("init methods", methods.inits)};
}

std::vector<ReferenceTable> game_reference(const Value& config, const Catalog& catalog) {
  const Experiment experiment(config, catalog);
  const Manual& manual = experiment.arena->manual;
  ReferenceTable sets{"sets", {"name", "summary", "primitives"}}, levels{"levels", {"name"}};
  ReferenceTable agents{"agents", {"name", "summary"}},
      behaviours{"behaviours", {"name", "range", "meaning"}};
  for (const NamedSet& set : manual.language.sets)
    sets.rows.push_back({set.name, set.help, fmt::format("{}", fmt::join(set.primitives, ", "))});
  for (const std::string& level : shipped_level_names(experiment.arena->name)) levels.rows.push_back({level});
  for (const Agent& agent : manual.agents) agents.rows.push_back({"agent:" + agent.name, agent.help});
  for (const Behaviour& behaviour : manual.behaviours)
    behaviours.rows.push_back(
        {behaviour.name, fmt::format("{} to {}", behaviour.range.low, behaviour.range.high), behaviour.help});
  ReferenceTable measures{"measures", {"name", "meaning"}};
  for (const NamedMeasure& measure : measures_of(manual))
    measures.rows.push_back({measure.name, measure.help});
  return {key_table("options", experiment.settings, true),
          primitive_table(manual.language),
          sets,
          levels,
          agents,
          measures,
          behaviours};
}

std::vector<ReferenceTable> config_reference(const Catalog& catalog) {
  Value config;
  config.set("game.name", Value::scalar(catalog.games().front().name));
  ReferenceTable primitives{"built-in primitives", {"form", "type", "meaning"}};
  const Language built_in;
  for (const Primitive& primitive : built_in.primitives())
    if (!primitive.help.empty()) primitives.rows.push_back(primitive_row(primitive));
  const Settings settings = Experiment(config, catalog).settings;
  const CompareKeys declared(settings.section("compare"));
  return {key_table("keys", settings, false), primitives};
}

}  // namespace gparcade
