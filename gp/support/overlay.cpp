#include "gp/support/overlay.hpp"

namespace gparcade {

void overlay(Value& config, const Value& changes) {
  if (changes.kind != Value::Kind::map) return;
  // `primitives: {without: [do]}` amends the set below it, however that was written.
  const Value *below = config.find("primitives"), *above = changes.find("primitives");
  if (below != nullptr && above != nullptr && above->kind == Value::Kind::map &&
      (below->kind == Value::Kind::scalar || below->kind == Value::Kind::list))
    config.set("primitives.set", *below);
  config.merge(changes);
}

}  // namespace gparcade
