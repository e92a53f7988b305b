#pragma once

#include "experiments/io/stopwatch.hpp"
#include "experiments/run/journal.hpp"
#include "experiments/run/summary.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// Keeps a run's folder up to date, in an order that lets the process die at any moment.
/// Every process of a run has one, and only the leader's writes.
class Recorder {
 public:
  /// For a folder that is locked and has its config. It restores the evolution from any checkpoint there.
  Recorder(std::filesystem::path folder, const Output& output, Evolution& evolution);

  double seconds_before() const { return bookmark_.seconds; }
  void record(double seconds);
  bool save_is_due() const { return since_save_.seconds() >= save_interval_; }
  void save(double seconds);
  void record_test(std::span<const Seed> seeds, std::span<const Outcome> outcomes) const;
  void finish(const RunSummary& summary);

 private:
  std::filesystem::path folder_;
  const Output& output_;
  const Evolution& evolution_;
  Bookmark bookmark_;
  std::optional<Journal> journal_;
  Stopwatch since_save_;
  double save_interval_ = 0;
};

}  // namespace gparcade
