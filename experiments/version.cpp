#include "experiments/version.hpp"

namespace gparcade {

std::string_view version() { return GPARCADE_VERSION; }

}  // namespace gparcade
