#pragma once

#include <filesystem>

#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// Readies a stored comparison to go on, with any changes to its stops or its number of runs. Throws
/// InputError, and changes nothing, if its runs would then not all be of the searches and budgets that its
/// config says.
void amend_comparison(const std::filesystem::path& folder, Value changes, const Catalog& catalog);

}  // namespace gparcade
