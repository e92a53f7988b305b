#pragma once

namespace gparcade {

// These are rounded to about nine digits, which hides the last bits in which maths libraries differ.

/// The chance that a standard normal variable is below `z`.
double normal_below(double z);
/// How many standard errors a 95% interval reaches to each side, under Student's t.
double student_reach(double degrees_of_freedom);

/// The same under the normal distribution.
constexpr double normal_reach = 1.959963984540054;

}  // namespace gparcade
