#pragma once

#include <algorithm>

namespace gparcade {

/// For a behaviour, which must be a number even where there is nothing to divide by.
inline float ratio(double part, double whole) { return static_cast<float>(part / std::max(whole, 1.0)); }

}  // namespace gparcade
