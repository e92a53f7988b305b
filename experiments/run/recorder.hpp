#pragma once

#include "experiments/io/output_folder.hpp"
#include "experiments/io/stopwatch.hpp"
#include "experiments/run/budget.hpp"
#include "experiments/run/journal.hpp"
#include "experiments/run/summary.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// Keeps a run's folder up to date, in an order that lets the process die at any moment.
/// Every process of a run has one, and only the leader's writes.
class Recorder {
 public:
  /// For a folder that has its config. It restores the evolution from any checkpoint there.
  Recorder(const OutputFolder& folder, const Experiment& experiment, Evolution& evolution);

  double seconds_before() const { return bookmark_.seconds; }
  /// How far the folder's run had come.
  const Spent& stored() const { return stored_; }
  /// Without a checkpoint the run has to start again. Until it is back, the folder is left as it is.
  bool is_catching_up() const { return evolution_.history.generations < stored_.generations; }

  void record(double seconds);
  bool save_is_due() const;
  void save(double seconds);
  void save_champion();

  void record_archives() const;
  void record_test(const std::string& csv) const;
  void finish(const RunSummary& summary);

 private:
  void reject_other_champion() const;
  void take_over();

  const OutputFolder& folder_;
  const Experiment& experiment_;
  const Evolution& evolution_;
  Spent stored_;
  Bookmark bookmark_;
  std::optional<Journal> journal_;
  Stopwatch since_save_;
  double save_interval_ = 0;
};

}  // namespace gparcade
