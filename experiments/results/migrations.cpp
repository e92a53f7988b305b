#include "experiments/results/migrations.hpp"

#include <string_view>

namespace gparcade {
namespace {

// In version 0.1, Pac-Man coasted only under a rating tree.
constexpr std::string_view coasters_key = "game.coast_for";
constexpr auto old_coasters = "rating-trees";

bool holds(const Value& config, std::string_view key, std::string_view text) {
  const Value* value = config.find(key);
  return value != nullptr && value->text == text;
}

}  // namespace

void migrate(Value& config) {
  if (holds(config, "game.name", "pacman") && config.find(coasters_key) == nullptr)
    config.set(coasters_key, Value::scalar(old_coasters));
}

}  // namespace gparcade
