#pragma once

#include "experiments/setup/catalog.hpp"

namespace gparcade {

/// The whole `gparcade` program, with the games of the catalog. Gives the exit status.
int command_line(int argc, char** argv, const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
