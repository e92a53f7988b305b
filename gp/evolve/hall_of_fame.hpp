#pragma once

#include <vector>

#include "gp/evolve/population/population.hpp"

namespace gparcade {

/// A program that has played the validation episodes. Its merit is on those.
struct Champion : OwnedIndividual {
  int generation = 0;
  int island = 0;
};

/// Whether one is fitter than the other or, at the same fitness, smaller.
bool beats(const OwnedIndividual& one, const OwnedIndividual& other);

/// The best programs, best first, no two of which run the same code. The earlier wins a tie.
using HallOfFame = std::vector<Champion>;

/// Gives the candidate its rank, if that is among the first `size`, and if it beats any that runs its code.
void nominate(HallOfFame& hall, Champion candidate, std::size_t size);

}  // namespace gparcade
