#include "gp/play/episodes.hpp"

namespace gparcade {

std::vector<Seed> episode_seeds(Use use, Seed base, int count, std::uint64_t first) {
  constexpr int bits_below_use = 46;
  const Seed origin = Random(base, Purpose::episodes).seed() + first;
  std::vector<Seed> seeds(count);
  for (int i = 0; i < count; ++i)
    seeds[i] = static_cast<Seed>(use) << bits_below_use | (origin + i) % (Seed{1} << bits_below_use);
  return seeds;
}

std::vector<Seed> evaluation_seeds(Seed first, int count) {
  std::vector<Seed> seeds = episode_seeds(Use::evaluation, first, count);
  if (count > 0) seeds.front() = first;
  return seeds;
}

}  // namespace gparcade
