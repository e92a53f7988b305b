#include "experiments/report/title.hpp"

#include <fmt/ranges.h>

#include "experiments/config/config.hpp"
#include "experiments/config/presets.hpp"
#include "gp/support/counted.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {
namespace {

constexpr std::size_t longest_list = 70;

/// Tells apart configs whose titles leave their differences out.
std::string tag_of(std::string_view config) { return fmt::format("{:06x}", hash_of(config) & 0xffffff); }

void add_changes(const Value& own, const Value* theirs, const std::string& key, Names& changes) {
  if (own.kind == Value::Kind::map && theirs != nullptr && theirs->kind == Value::Kind::map) {
    for (const Value& item : own.items)
      add_changes(item, theirs->find(item.key), key.empty() ? item.key : key + '.' + item.key, changes);
  } else if (shown(own) != shown(theirs != nullptr ? *theirs : Value{})) {
    changes.push_back(key + '=' + shown(own));
  }
}

struct Likeness {
  std::string preset;
  Names changes;
};

std::optional<Likeness> nearest_preset(Value own, std::string_view game) {
  for (const auto key : {"seed", "stop", "output"}) own.erase(key);
  std::optional<Likeness> nearest;
  for (const Preset& preset : presets()) {
    if (preset.game != game) continue;
    const Value config = load_preset(preset);
    if (config.find("compare") != nullptr) continue;
    Likeness likeness{preset.name};
    add_changes(own, &Experiment(config).settings.resolved(), "", likeness.changes);
    if (!nearest || likeness.changes.size() < nearest->changes.size()) nearest = std::move(likeness);
    if (nearest->changes.empty()) break;
  }
  return nearest;
}

}  // namespace

PageTitle run_title(const Value& stored_config, const Experiment& experiment) {
  const Plan& plan = experiment.plan;
  const std::optional<Likeness> nearest = nearest_preset(stored_config, experiment.arena->name);
  const std::string name = nearest ? nearest->preset : experiment.arena->name;
  const std::string tag = tag_of(shown(stored_config));

  PageTitle title{
      fmt::format("{}, seed {}", name, plan.seed),
      fmt::format("One run of {} on {}{}.", counted(plan.first_programs(), "program"),
                  counted(plan.migration.count, "island"), plan.grows() ? ", and more after a restart" : ""),
      fmt::format("{} seed {} {}", name, plan.seed, tag)};
  if (!nearest) {
    title.text += fmt::format(" (config {})", tag);
  } else if (!nearest->changes.empty()) {
    const std::string changes = fmt::format("{}", fmt::join(nearest->changes, ", "));
    const bool is_short = changes.size() <= longest_list;
    title.text +=
        ", with " +
        (is_short ? changes : fmt::format("{} (config {})", counted(nearest->changes.size(), "change"), tag));
    if (!is_short) title.subtitle += fmt::format(" Stops aside, it is {} with {}.", name, changes);
  }
  return title;
}

PageTitle comparison_title(const Comparison& comparison, std::string_view config_text) {
  const std::string_view kind = comparison.ablation ? "ablation" : "comparison";
  const std::string tag = tag_of(config_text);
  std::string names;
  for (const VariantResult& variant : comparison.variants)
    names += (names.empty() ? "" : ", ") + variant.name;
  if (names.size() > longest_list) names = counted(comparison.variants.size(), "variant");
  return {fmt::format("{}: {} of {} (config {})", comparison.game, kind, names, tag),
          fmt::format("{} of each variant. {}", counted(comparison.runs_each, "run"), comparison.budget),
          fmt::format("{} {} {}", comparison.game, kind, tag)};
}

}  // namespace gparcade
