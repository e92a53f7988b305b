#pragma once

#include <array>
#include <deque>
#include <memory>
#include <utility>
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
  /// It grows in small, equal blocks: programs are most of a run's memory, and doubling would waste a third.
  explicit Shelf(std::size_t expected_nodes) : block_nodes_(expected_nodes / 8) {}

  Node* room_for(std::size_t nodes) {
    if (nodes > free_nodes_) {
      free_nodes_ = std::max(nodes, block_nodes_);
      next_ = blocks_.emplace_back(static_cast<Node*>(operator new(free_nodes_ * sizeof(Node)))).get();
    }
    free_nodes_ -= nodes;
    return std::exchange(next_, next_ + nodes);
  }
  Tree keep(Tree program) {
    Node* const room = room_for(program.size());
    std::copy_n(program.data(), program.size(), room);
    return {room, program.size()};
  }

 private:
  struct Release {
    void operator()(Node* block) const { operator delete(block); }
  };

  std::vector<std::unique_ptr<Node, Release>> blocks_;
  std::size_t block_nodes_;
  std::size_t free_nodes_ = 0;
  Node* next_ = nullptr;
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
