#include "gp/evolve/population/method.hpp"

#include <fmt/ranges.h>

namespace gparcade {

void MethodKeys::note(const std::string& method, const std::vector<KeyHelp>& keys, bool in_use) {
  for (const KeyHelp& help : keys) {
    auto key = std::ranges::find(keys_, help.key, [](const Key& known) { return known.help.key; });
    const bool is_new = key == keys_.end();
    // A stored config holds one value for a key, so all its readers must agree on it.
    if (is_new ? std::ranges::count(section_.keys(), name_ + "." + help.key, &KeyHelp::key) > 0
               : key->help.fallback != help.fallback || key->help.allowed != help.allowed)
      throw std::logic_error(
          fmt::format("the method {} declares the key {}, which already means something else", method,
                      in_quotes(help.key)));
    if (is_new) key = keys_.insert(key, {help});
    key->readers.push_back(method);
    key->used = key->used || in_use;
  }
}

bool MethodKeys::is_used(std::string_view key) const {
  return std::ranges::any_of(keys_, [&](const Key& known) { return known.used && known.help.key == key; });
}

void MethodKeys::mark_unused(std::string_view condition) {
  for (const Key& key : keys_)
    if (!key.used)
      section_.without_effect({key.help.key},
                              fmt::format("unless {} {}", condition, fmt::join(key.readers, " or ")));
}

}  // namespace gparcade
