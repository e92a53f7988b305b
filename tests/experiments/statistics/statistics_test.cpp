#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "experiments/statistics/distributions.hpp"
#include "experiments/statistics/intervals.hpp"
#include "experiments/statistics/sample.hpp"
#include "experiments/statistics/significance.hpp"
#include "gp/support/random.hpp"
#include "tests/support/catch.hpp"

// The expected values are what R 4.2.2 prints for the call that is named beside them.

namespace gparcade {
namespace {

using Sample = std::vector<double>;

// Student's sleep data (1908), R's `sleep`.
const Sample first_drug{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
const Sample second_drug{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};

Approx near(double value) { return Approx(value).epsilon(1e-8); }

Sample counting(double from, int count) {
  Sample values(count);
  std::iota(values.begin(), values.end(), from);
  return values;
}

Sample repeated(const std::map<double, int>& counts) {
  Sample values;
  for (const auto& [value, count] : counts) values.insert(values.end(), count, value);
  return values;
}

double pairs_won(const Sample& a, const Sample& b) {
  double won = 0;
  for (const double x : a)
    for (const double y : b) won += x > y ? 1 : x == y ? 0.5 : 0;
  return won;
}

/// Every way to deal the numbers below m + n into samples of m and n.
std::vector<std::pair<Sample, Sample>> all_deals(int m, int n) {
  std::vector<std::pair<Sample, Sample>> deals;
  for (unsigned in_a = 0; in_a < 1U << (m + n); ++in_a) {
    if (std::popcount(in_a) != m) continue;
    auto& [a, b] = deals.emplace_back();
    for (int value = 0; value < m + n; ++value) ((in_a >> value & 1) != 0 ? a : b).push_back(value);
  }
  return deals;
}

TEST_CASE("mean, sd and quantile") {
  CHECK(mean_of(first_drug) == near(0.75));
  CHECK(deviation_of(first_drug) == near(1.78900965776));
  CHECK(median_of(first_drug) == near(0.35));
  CHECK(quantile_of(first_drug, 0.1) == near(-1.24));
  CHECK(quantile_of(first_drug, 0.975) == near(3.6325));
  CHECK(quantile_of(first_drug, 0) == -1.6);
  CHECK(quantile_of(first_drug, 1) == 3.7);
  CHECK(median_of({5}) == 5);
  CHECK(mean_of(Sample(10, 0.1)) == 0.1);
  CHECK(deviation_of(Sample(10, 0.1)) == 0);
}

TEST_CASE("qt and pnorm") {
  CHECK(student_reach(1) == near(12.70620473617));
  CHECK(student_reach(29) == near(2.04522964213));
  CHECK(student_reach(999'999) == near(1.95996635682));
  CHECK(normal_below(-1) == near(0.158655253931));
  CHECK(normal_below(-8) == near(6.22096057427e-16));
}

TEST_CASE("t.test, alone and paired") {
  CHECK(student_interval(first_drug)->low == near(-0.529780413526));
  CHECK(student_interval(first_drug)->high == near(2.029780413526));

  const PairedDifference lead = paired_difference(first_drug, second_drug);
  CHECK(lead.mean == near(-1.58));
  CHECK(lead.ci95->low == near(-2.459885763277));
  CHECK(lead.ci95->high == near(-0.700114236723));
  CHECK((lead.ahead == 0 && lead.level == 1 && lead.behind == 9));
}

TEST_CASE("one value gives no interval") {
  CHECK_FALSE(student_interval(Sample{3}));
  CHECK_FALSE(bootstrap_interval(Sample{3}));
}

TEST_CASE("prop.test(correct = FALSE) on the examples of Newcombe (1998)") {
  const auto [successes, trials, low, high] =
      GENERATE(table<int, int, double, double>({{81, 263, 0.255288519878, 0.366209576983},
                                                {15, 148, 0.0623863995307, 0.1604872417233},
                                                {0, 20, 0, 0.161125158053},
                                                {1, 29, 0.00611321429276, 0.17175521879320},
                                                {29, 29, 0.8830302015, 1}}));
  CHECK(wilson_interval(successes, trials).low == near(low));
  CHECK(wilson_interval(successes, trials).high == near(high));
}

TEST_CASE("the bootstrap agrees with a million resamples in R, in any order") {
  const Interval interval = *bootstrap_interval(first_drug);
  CHECK(interval.low == Approx(-0.44).margin(0.05));
  CHECK(interval.high == Approx(2.08).margin(0.05));
  CHECK(bootstrap_interval(Sample(first_drug.rbegin(), first_drug.rend()))->low == interval.low);
}

TEST_CASE("the bootstrap of eight runs covers the true mean about as often as the exact interval") {
  Random random(1);
  int covered = 0, by_student = 0;
  for (int trial = 0; trial < 300; ++trial) {
    Sample runs(8);
    for (double& score : runs) score = 100 + 20 * random.bell();
    covered += bootstrap_interval(runs)->contains(100) ? 1 : 0;
    by_student += student_interval(runs)->contains(100) ? 1 : 0;
  }
  CHECK(covered >= 270);
  CHECK(std::abs(covered - by_student) <= 6);
}

TEST_CASE("wilcox.test") {
  const auto agrees = [](const Sample& a, const Sample& b, double u, double p, bool exact) {
    const RankTest test = mann_whitney(a, b);
    CHECK(test.u == u);
    CHECK(test.p == near(p));
    CHECK(test.exact == exact);
    CHECK(mann_whitney(b, a).p == test.p);
  };
  // The permeability example of Hollander and Wolfe (1973).
  agrees({0.80, 0.83, 1.89, 1.04, 1.45, 1.38, 1.91, 1.64, 0.73, 1.46}, {1.15, 0.88, 0.90, 0.74, 1.21}, 35,
         0.254412254412, true);
  agrees(counting(1, 49), counting(11.5, 49), 741, 0.000959574715299, true);
  agrees(counting(1, 49), counting(50, 49), 0, 7.85002919296e-29, true);
  agrees(counting(1, 200), counting(21.5, 200), 16110, 0.000767650072787, false);
}

TEST_CASE("with two values, the test is Fisher's") {
  CHECK(mann_whitney(Sample{1, 1, 1}, Sample{2, 2, 2}).p == 0.1);
  // Twice the chance that the 5 failures all fall to one variant.
  const RankTest test = mann_whitney(Sample(1000, 89), repeated({{89, 995}, {60, 5}}));
  CHECK(test.p == near(2.0 * 1000 / 2000 * 999 / 1999 * 998 / 1998 * 997 / 1997 * 996 / 1996));
  CHECK(test.exact);
}

TEST_CASE("with ties too, the exact p is the share of all deals that are as lopsided") {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const int m = random.between(1, 5), n = random.between(1, 6), kinds = random.between(1, 6);
    Sample values(m + n), leans;
    for (double& value : values) value = random.below(kinds);
    auto deals = all_deals(m, n);
    for (auto& [a, b] : deals) {
      for (Sample* hand : {&a, &b})
        for (double& card : *hand) card = values[static_cast<int>(card)];
      leans.push_back(std::abs(pairs_won(a, b) - m * n / 2.0));
    }
    const auto as_lopsided = std::ranges::count_if(leans, [&](double lean) { return lean >= leans[0]; });
    REQUIRE(mann_whitney(deals[0].first, deals[0].second).p == near(1.0 * as_lopsided / deals.size()));
  }
}

TEST_CASE("many runs with large ties are tested by permutation") {
  const Sample a = repeated({{0, 170}, {1, 161}, {2, 119}}), b = repeated({{0, 200}, {1, 145}, {2, 105}});
  const RankTest test = mann_whitney(a, b);
  CHECK_FALSE(test.exact);
  // The sum of the multivariate hypergeometric chances of all tables that are as lopsided.
  CHECK(test.p == Approx(0.05815).epsilon(0.1));
  CHECK(mann_whitney(b, a).p == test.p);
}

TEST_CASE("t.test of two samples") {
  CHECK(welch_interval(first_drug, second_drug)->low == Approx(-3.3654832));
  CHECK(welch_interval(first_drug, second_drug)->high == Approx(0.2054832));
}

TEST_CASE("samples that are all alike do not differ") {
  const RankTest test = mann_whitney(Sample(30, 89), Sample(20, 89));
  CHECK(test.p == 1);
  CHECK(test.a12 == 0.5);
}

TEST_CASE("the exact p is the share of all deals that are as lopsided") {
  const int m = GENERATE(1, 2, 5), n = GENERATE(1, 3, 6);
  const auto deals = all_deals(m, n);
  Sample leans;
  for (const auto& [a, b] : deals) leans.push_back(std::abs(pairs_won(a, b) - m * n / 2.0));
  for (std::size_t i = 0; i < deals.size(); ++i) {
    const auto as_lopsided = std::ranges::count_if(leans, [&](double lean) { return lean >= leans[i]; });
    REQUIRE(mann_whitney(deals[i].first, deals[i].second).p == near(1.0 * as_lopsided / deals.size()));
  }
}

TEST_CASE("A12 is the share of all pairs that are won, a tie counting half") {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    Sample a(random.between(1, 20)), b(random.between(1, 20));
    for (double& value : a) value = random.below(7);
    for (double& value : b) value = random.below(5);
    REQUIRE(mann_whitney(a, b).a12 == pairs_won(a, b) / (a.size() * b.size()));
  }
}

TEST_CASE("p.adjust(method = \"holm\")") {
  const Sample corrected = holm(Sample{0.01, 0.04, 0.03, 0.005, 0.03, 0.6, 0.7});
  const Sample expected{0.06, 0.15, 0.15, 0.035, 0.15, 1, 1};
  for (std::size_t i = 0; i < expected.size(); ++i) CHECK(corrected[i] == near(expected[i]));
  CHECK(holm({}).empty());
}

}  // namespace
}  // namespace gparcade
