#include "experiments/statistics/distributions.hpp"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace gparcade {
namespace {

// Long double differs between processors.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double rounded(double value) {
  constexpr int kept_bits = 32;
  int exponent = 0;
  const double mantissa = std::frexp(value, &exponent);
  return std::ldexp(std::round(std::ldexp(mantissa, kept_bits)), exponent - kept_bits);
}

}  // namespace

double normal_below(double z) {
  return rounded(cdf(boost::math::normal_distribution<double, InDouble>(), z));
}

double student_reach(double degrees_of_freedom) {
  const boost::math::students_t_distribution<double, InDouble> student(degrees_of_freedom);
  return rounded(quantile(student, 0.975));
}

}  // namespace gparcade
