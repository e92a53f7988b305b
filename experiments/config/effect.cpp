#include "experiments/config/effect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace gparcade {
namespace {

std::vector<IdleKey> idle_on(const Occasion& occasion, const Settings& settings) {
  std::vector<IdleKey> keys = settings.idle_keys();
  std::erase_if(keys, [&](const IdleKey& idle) {
    return (idle.when == IdleKey::When::outside_training && occasion.trains) ||
           (idle.when == IdleKey::When::without_primitive && occasion.programs_may_have(idle.primitive));
  });
  return keys;
}

/// The first key under `path` that `a` has and `b` has otherwise.
std::optional<std::string> differing_key(const Value& a, const Value* b, const std::string& path) {
  if (b != nullptr && shown(a) == shown(*b)) return std::nullopt;
  if (b != nullptr && a.kind == Value::Kind::map && b->kind == Value::Kind::map)
    for (const Value& item : a.items)
      if (auto key = differing_key(item, b->find(item.key), path + (path.empty() ? "" : ".") + item.key))
        return key;
  return path;
}

}  // namespace

void TwinCheck::add(const std::string& name, const Settings& settings, const Occasion& occasion) {
  const std::vector<IdleKey> idle_keys = idle_on(occasion, settings);
  Value effect = settings.effective();
  for (const IdleKey& idle : idle_keys) effect.erase(idle.key);
  const Entry& twin = by_effect_.try_emplace(shown(effect), Entry{name, settings}).first->second;
  const std::optional<std::string> key = differing_key(settings.resolved(), &twin.settings.resolved(), "");
  if (!key) return;
  const auto idle = std::ranges::find_if(
      idle_keys, [&](const IdleKey& known) { return (*key + ".").starts_with(known.key + "."); });
  settings.reject(*key, fmt::format("{}, so the {} {} and {} would be the same",
                                    idle != idle_keys.end() ? "it has no effect " + idle->why
                                                            : "the difference in it has no effect",
                                    kind_, in_quotes(twin.name), in_quotes(name)));
}

}  // namespace gparcade
