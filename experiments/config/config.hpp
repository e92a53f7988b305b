#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "experiments/config/presets.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {

constexpr int max_extends = 32;

/// A YAML file or a preset, laid over all that it `extends`.
/// `amend` may change each file's config, with all that it extends, before anything is laid over that.
Value load_config(const std::string& file_or_preset, const std::function<void(Value&)>& amend = {});

/// The same for YAML that need not be on disk.
Value load_config(const TextFile& file, const std::function<void(Value&)>& amend = {});

/// A preset, whatever files there are of its name.
Value load_preset(const Preset& preset);

/// Sets one key from text such as `population.size=100` or `primitives=[do, turn-left]`.
void assign(Value& config, std::string_view key_equals_value);

/// Gives a value and all that it holds one place.
void place_all(Value& value, const Place& place);

}  // namespace gparcade
