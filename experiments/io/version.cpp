#include "experiments/io/version.hpp"

#include <cerrno>

namespace gparcade {

std::string_view version() { return GPARCADE_VERSION; }

std::string_view program_name() { return program_invocation_short_name; }

}  // namespace gparcade
