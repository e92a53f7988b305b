#pragma once

#include <span>
#include <vector>

namespace gparcade {

// Each of these needs at least one value.

double mean_of(std::span<const double> values);
/// The sample's standard deviation, which divides by n - 1. It is 0 for one value.
double deviation_of(std::span<const double> values);
/// Interpolates between neighbours, as R and NumPy do by default. `share` is from 0 to 1.
double quantile_of(std::vector<double> values, double share);
double median_of(std::vector<double> values);

}  // namespace gparcade
