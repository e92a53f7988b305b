#include "experiments/statistics/permutations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <vector>

#include "experiments/statistics/distributions.hpp"
#include "gp/support/random.hpp"
#include "gp/support/text.hpp"

namespace gparcade {
namespace {

/// Each value's rank less the mean rank, doubled to make it whole.
std::vector<std::int64_t> centred_ranks(std::span<const int> groups) {
  const int count = std::reduce(groups.begin(), groups.end());
  std::vector<std::int64_t> ranks;
  for (const int size : groups) ranks.insert(ranks.end(), size, 2 * std::ssize(ranks) + size - count);
  return ranks;
}

/// The chances of the sums of some ranks, of which only those from `first` to `last` can be more than 0.
struct Sums {
  std::vector<double> chances;
  std::int64_t first = 0;
  std::int64_t last = -1;
};

/// Draws or leaves the values one by one. Ranks count from that of the commonest value, whose group thereby
/// adds nothing to a sum and needs no work. Gives nothing if it would take long.
std::optional<double> counted_tails(const std::vector<std::int64_t>& ranks, std::int64_t commonest, int drawn,
                                    std::int64_t lean) {
  constexpr double most_work = 1e8, most_sums = 4e6;
  std::vector<std::int64_t> steps;
  std::int64_t unit = 0, below = 0, width = 0;
  for (const std::int64_t rank : ranks) {
    if (rank == commonest) continue;
    steps.push_back(rank - commonest);
    unit = std::gcd(unit, steps.back());
    below += std::max<std::int64_t>(0, -steps.back());
    width += std::abs(steps.back());
  }
  const std::int64_t most = std::min<std::int64_t>(drawn, std::ssize(steps)), origin = below / unit;
  const double cells = static_cast<double>(most) * static_cast<double>(width) / static_cast<double>(unit);
  if (cells > most_sums || cells * static_cast<double>(steps.size()) > most_work) return std::nullopt;

  std::vector<Sums> by_count(most + 1, {std::vector<double>(width / unit + 1), width / unit});
  by_count[0].chances[by_count[0].first = by_count[0].last = origin] = 1;
  for (std::int64_t seen = 0; seen < std::ssize(steps); ++seen) {
    const std::int64_t step = steps[seen] / unit, left = std::ssize(ranks) - seen;
    for (std::int64_t count = std::min(seen, most - 1); count >= 0; --count) {
      Sums &from = by_count[count], &to = by_count[count + 1];
      const std::int64_t wanted = drawn - count;
      if (wanted > left) break;
      const double taken = static_cast<double>(wanted) / static_cast<double>(left),
                   passed = static_cast<double>(left - wanted) / static_cast<double>(left);
      for (std::int64_t sum = from.first; sum <= from.last; ++sum) {
        to.chances[sum + step] += from.chances[sum] * taken;
        from.chances[sum] *= passed;
      }
      to.first = std::min(to.first, from.first + step);
      to.last = std::max(to.last, from.last + step);
    }
  }
  double tails = 0;
  for (const Sums& sums : by_count)
    for (std::int64_t sum = sums.first; sum <= sums.last; ++sum)
      if (std::abs((sum - origin) * unit + drawn * commonest) >= lean) tails += sums.chances[sum];
  // The last digits are rounding errors, which must not carry 0.05 below 0.05.
  return parse_number<double>(fmt::format("{:.12g}", tails));
}

double normal_tails(const std::vector<std::int64_t>& ranks, int drawn, std::int64_t lean) {
  double squares = 0;
  for (const std::int64_t rank : ranks) squares += static_cast<double>(rank * rank);
  const auto count = static_cast<double>(ranks.size());
  const double variance = squares * drawn * (count - drawn) / (count * (count - 1));
  return std::min(1.0, 2 * normal_below(-static_cast<double>(lean - 1) / std::sqrt(variance)));
}

/// Besag and Clifford's sequential test, which stops early where the chance is plainly large.
double sampled_tails(std::vector<std::int64_t> ranks, int drawn, std::int64_t lean) {
  constexpr int enough_hits = 2000, most_draws = 200'000;
  Random random(0, Purpose::statistics);
  int hits = 0;
  for (int draws = 1; draws < most_draws; ++draws) {
    std::int64_t sum = 0;
    for (int i = 0; i < drawn; ++i) {
      std::swap(ranks[i], ranks[random.between(i, static_cast<int>(ranks.size()) - 1)]);
      sum += ranks[i];
    }
    if (std::abs(sum) >= lean && ++hits == enough_hits) return static_cast<double>(hits) / draws;
  }
  return (hits + 1.0) / most_draws;
}

}  // namespace

Tails rank_sum_tails(std::span<const int> groups, int drawn, std::int64_t lean) {
  if (lean == 0) return {1, true};
  const std::vector<std::int64_t> ranks = centred_ranks(groups);
  const auto largest = std::ranges::max_element(groups);
  if (const auto chance = counted_tails(ranks, ranks[std::reduce(groups.begin(), largest)], drawn, lean))
    return {*chance, true};

  // Large groups make the sums lumpy, unless thousands of other values smooth them.
  const double normal = normal_tails(ranks, drawn, lean);
  const bool smooth = 4 * *largest <= std::ssize(ranks) || std::ssize(ranks) - *largest >= 2000;
  const bool beyond_sampling = normal < 1e-7;
  return {drawn >= 50 && (smooth || beyond_sampling) ? normal : sampled_tails(ranks, drawn, lean)};
}

}  // namespace gparcade
