#include "gp/evolve/hall_of_fame.hpp"

#include <algorithm>
#include <utility>

namespace gparcade {

bool beats(const OwnedIndividual& one, const OwnedIndividual& other) {
  return one.merit.fitness > other.merit.fitness ||
         (one.merit.fitness == other.merit.fitness && one.program.size() < other.program.size());
}

void nominate(HallOfFame& hall, Champion candidate, std::size_t size) {
  if (const auto twin = std::ranges::find(hall, candidate.fingerprint, &Champion::fingerprint);
      twin != hall.end()) {
    if (!beats(candidate, *twin)) return;
    hall.erase(twin);
  }
  const auto place = std::ranges::upper_bound(hall, candidate, beats);
  hall.insert(place, std::move(candidate));
  if (hall.size() > size) hall.resize(size);
}

}  // namespace gparcade
