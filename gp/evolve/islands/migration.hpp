#pragma once

#include "gp/evolve/breeding/settings.hpp"
#include "gp/evolve/islands/bulletin.hpp"
#include "gp/evolve/population/streams.hpp"

namespace gparcade {

/// How many islands there are, and how programs travel between them.
class Migration {
 public:
  explicit Migration(Settings islands);

  /// Generations count from 0. Migration follows each `interval` of them.
  bool due(int generation) const;
  std::vector<OwnedIndividual> emigrants(const Population& population, const BreedingSettings& breeding,
                                         const Streams& streams) const;
  /// Decides which islands give up, and which of those follow the leading island instead.
  void decide_fates(std::span<Bulletin> bulletins, int generation) const;
  /// The islands that send to `streams.island`, where the routes are fixed or random.
  std::vector<int> sources(const Streams& streams) const;
  struct Arrival {
    int source = 0;
    std::vector<const OwnedIndividual*> migrants;
  };
  /// The sources' emigrants, for at most half of the island's places. One that breaks its limits stays out.
  std::vector<Arrival> arrivals(std::size_t residents, const BreedingSettings& breeding,
                                std::span<const Bulletin> bulletins, const Streams& streams) const;
  /// Takes those in.
  void settle(Population& population, const BreedingSettings& breeding, std::span<const Bulletin> bulletins,
              const Streams& streams) const;

  enum class Topology : std::uint8_t { leader, ring, grid, complete, random, none };
  enum class Leavers : std::uint8_t { best, random, selected };
  enum class Replaced : std::uint8_t { worst, random };

  int count;
  Topology topology;
  int interval;
  int migrants;
  Leavers leavers;
  Replaced replaced;
  Patience patience;
};

}  // namespace gparcade
