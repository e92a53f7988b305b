#include "gp/support/overlay.hpp"

namespace gparcade {

void overlay(Value& config, const Value& changes) {
  if (changes.kind == Value::Kind::map) config.merge(changes);
}

void overlay(Value& config, std::string_view key, Value value) {
  Value change;
  change.set(key, std::move(value));
  overlay(config, change);
}

}  // namespace gparcade
