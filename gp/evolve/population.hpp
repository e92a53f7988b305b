#pragma once

#include <array>
#include <deque>
#include <memory_resource>
#include <vector>

#include "gp/program/program.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {

/// Means over the episodes that a program played.
struct Merit {
  double fitness = 0;
  double score = 0;
  std::array<float, 2> behaviour{};
  std::vector<float> cases;  ///< The fitness in each episode, where selection asks for it.
};

struct Individual {
  Tree program;          ///< On a shelf of its population.
  Hash fingerprint = 0;  ///< Of its strategy.
  Merit merit;
};

/// An individual that owns its program, and so can leave its population.
struct Specimen {
  Program program;
  Hash fingerprint = 0;
  Merit merit;

  static Specimen of(const Individual& one) { return {copy_of(one.program), one.fingerprint, one.merit}; }
};

/// Room for programs, one after another, that is given back all at once. One thread fills it at a time.
class Shelf {
 public:
  explicit Shelf(std::size_t expected_nodes)
      : memory_(std::max<std::size_t>(expected_nodes, 1) * sizeof(Node)) {}

  Node* room_for(std::size_t nodes) {
    return std::pmr::polymorphic_allocator<Node>(&memory_).allocate(nodes);
  }
  Tree keep(Tree program) {
    Node* const room = room_for(program.size());
    std::ranges::copy(program, room);
    return {room, program.size()};
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

struct Population {
  std::vector<Individual> members;
  std::deque<Shelf> shelves;

  std::size_t size() const { return members.size(); }
  const Individual& operator[](std::size_t index) const { return members[index]; }

  Tree keep(Tree program) {
    if (shelves.empty()) shelves.emplace_back(program.size());
    return shelves.back().keep(program);
  }
  std::size_t total_nodes() const;
  /// The indices of the `count` fittest, best first. The smaller program wins a tie, then the earlier.
  std::vector<int> best(std::size_t count) const;
  /// The same from the other end, worst first.
  std::vector<int> worst(std::size_t count) const;
};

}  // namespace gparcade
