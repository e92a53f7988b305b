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
constexpr auto hall_of_fame_file = "hall_of_fame.csv";
constexpr auto best_programs_file = "best.csv";
constexpr auto events_file = "events.csv";
constexpr auto operators_file = "operators.csv";
constexpr auto checkpoint_file = "checkpoint";
constexpr auto test_file = "test.csv";
/// Written last but for the report, so a run is finished if it has one.
constexpr auto summary_file = "summary.json";
constexpr auto report_file = "report.html";
constexpr auto inputs_folder = "inputs";

/// Whether a run or a comparison has written to the folder. A config.yaml alone may be a user's own.
bool is_run_folder(const std::filesystem::path& folder);
void reject_unless_run_folder(const std::filesystem::path& folder);
/// Whether a canonical path is, or may become, a file that a run or a comparison keeps in its folder.
bool belongs_to_run_folder(const std::filesystem::path& path);

/// For each input file that has been copied into a folder, the copy's path from there.
using Copies = std::map<std::string, std::string>;

/// The resolved config, naming a copy in place of each file. Those that `copies` lacks are added to it.
Value naming_copies(const Settings& settings, Copies& copies);
/// The same, and it writes the new copies into the folder, each with a checksum.
Value self_contained(const std::filesystem::path& folder, const Settings& settings, Copies& copies);
/// The resolved config with each file's hash in place of its name, so it does not depend on where they lie.
Value with_contents(const Settings& settings);

/// Throws InputError if a copy no longer fits its checksum. Gives whether each has one, which format 1
/// lacked.
bool reject_if_inputs_edited(const Settings& settings);

/// Writes the resolved config, with a copy of each file that it names: the folder then needs nothing outside
/// it.
void store_config(const std::filesystem::path& folder, const Settings& settings);
Value stored_config(const std::filesystem::path& folder);
/// Changes one key of the stored config.
void amend_stored_config(const std::filesystem::path& folder, std::string_view key, const Value& value);

/// Tells whether a stored config was changed in a way that alters the search.
Hash search_hash(Value config);
Hash stored_search_hash(const std::filesystem::path& folder);

}  // namespace gparcade
