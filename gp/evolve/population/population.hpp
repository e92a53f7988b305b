#pragma once

#include <array>

#include <vector>

#include "gp/program/program.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {

/// Means over the episodes that a program played.
struct Merit {
  double fitness = 0;
  double score = 0;
  std::array<float, 2> behaviour{};
  float ticks = 0;
  int round = 0;  ///< The rounds of successive halving that it has come through. It counts before fitness.
  std::vector<float> cases;  ///< The fitness in each episode, where selection asks for it.
  /// Likewise, each to be maximised. By default: the fitness, and minus the nodes.
  std::vector<double> objectives;
};

struct Individual {
  Tree program;          ///< In a block of its population.
  Hash fingerprint = 0;  ///< Programs with the same one earn the same merit.
  Merit merit;
};

/// An individual that owns its program, and so can leave its population.
struct OwnedIndividual {
  Program program;
  Hash fingerprint = 0;
  Merit merit;

  static OwnedIndividual of(const Individual& one) {
    return {copy_of(one.program), one.fingerprint, one.merit};
  }
};

struct Population {
  Population() = default;
  // A copy's members would point into the original.
  Population(Population&&) = default;
  Population& operator=(Population&&) = default;

  std::vector<Individual> members;
  std::vector<Program> blocks;  ///< Each holds one program or several, and never grows.

  std::size_t size() const { return members.size(); }
  const Individual& operator[](std::size_t index) const { return members[index]; }

  Tree keep(Tree program) { return blocks.emplace_back(copy_of(program)); }

  std::size_t total_nodes() const;
  /// The indices of the `count` best, by round and then by fitness. The smaller program wins a tie, then the
  /// earlier.
  std::vector<int> best(std::size_t count) const;
  /// The same from the other end, worst first.
  std::vector<int> worst(std::size_t count) const;
};

}  // namespace gparcade
