#pragma once

#include <atomic>
#include <functional>
#include <memory>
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
  /// Those that share this machine, with this one.
  virtual int ranks_on_this_node() const { return 1; }
  /// Every process gets the messages of all, in the order of their ranks.
  virtual std::vector<std::string> share(std::string message) { return gather(std::move(message)); }
  /// The same for rank 0 alone; the others get nothing.
  virtual std::vector<std::string> gather(std::string message) {
    std::vector<std::string> messages;
    messages.push_back(std::move(message));
    return messages;
  }

  /// A new counter, which gives each of 0, 1, 2, ... to one caller, among all threads of all processes.
  virtual std::function<std::size_t()> ticket_machine() {
    return [next = std::make_shared<std::atomic<std::size_t>>()] { return (*next)++; };
  }

  /// Returns once every process has come here.
  void wait_for_all() { share(""); }
  /// The leader writes the files and speaks to the user.
  bool leads() const { return rank() == 0; }
  bool owns(int island) const { return island % ranks() == rank(); }
};

}  // namespace gparcade
