#pragma once

#include <filesystem>
#include <map>

#include "gp/support/hash.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

constexpr auto config_file = "config.yaml";
constexpr auto generations_file = "generations.csv";
constexpr auto timing_file = "timing.csv";
constexpr auto champion_file = "champion.gp";
constexpr auto checkpoint_file = "checkpoint";
constexpr auto test_file = "test.csv";
/// Written last but for the report, so a run is finished if it has one.
constexpr auto summary_file = "summary.json";

/// For each input file that has been copied into a folder, the copy's path from there.
using Copies = std::map<std::string, std::string>;

/// Copies the files that the settings name into the folder, and gives the resolved config that names the
/// copies.
Value self_contained(const std::filesystem::path& folder, const Settings& settings, Copies& copies);

/// Writes the resolved config, with a copy of each file that it names: the folder then needs nothing outside
/// it.
void store_config(const std::filesystem::path& folder, const Settings& settings);
Value stored_config(const std::filesystem::path& folder);
/// Changes one key of the stored config.
void amend_stored_config(const std::filesystem::path& folder, std::string_view key, const Value& value);

/// Tells whether a stored config was changed in a way that alters the search.
Hash search_hash(Value config);

}  // namespace gparcade
