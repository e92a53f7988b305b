#pragma once

#include <string>
#include <vector>

namespace gparcade {

/// Joins the processes that share a run. Every process makes the same calls in the same order.
/// This class is the case of a single process.
class Carrier {
 public:
  virtual ~Carrier() = default;
  static Carrier& alone() {
    static Carrier carrier;
    return carrier;
  }

  virtual int rank() const { return 0; }
  virtual int ranks() const { return 1; }
  /// Every process gets the messages of all, in the order of their ranks.
  virtual std::vector<std::string> share(std::string message) { return gather(std::move(message)); }
  /// The same for rank 0 alone; the others get nothing.
  virtual std::vector<std::string> gather(std::string message) {
    std::vector<std::string> messages;
    messages.push_back(std::move(message));
    return messages;
  }

  /// The leader writes the files and speaks to the user.
  bool leads() const { return rank() == 0; }
  bool owns(int island) const { return island % ranks() == rank(); }
};

}  // namespace gparcade
