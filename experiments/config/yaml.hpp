#pragma once

#include <filesystem>
#include <string>

#include "gp/support/text.hpp"
#include "gp/support/value.hpp"

namespace gparcade {

constexpr std::size_t max_config_bytes = 1 << 20;
constexpr int max_config_depth = 32;
/// Counted after aliases are expanded.
constexpr int max_config_values = 50'000;
/// In one list or map.
constexpr std::size_t max_config_items = 2'000;
/// Of one key or word. A path can be no longer.
constexpr std::size_t max_config_word_bytes = 4'096;

/// Keys come in lower case, and `a.b: x` comes as `a: {b: x}`; the names of variants stay as they are.
/// Paths in the values are relative to `folder`.
Value read_yaml(const TextFile& file, const std::filesystem::path& folder);

std::string yaml_text(const Value& value);
/// The same on one line.
std::string yaml_line(const Value& value);

}  // namespace gparcade
