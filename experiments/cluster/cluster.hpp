#pragma once

#include <string_view>
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

/// The processes that `mpirun` or `srun` started together. Until it is joined, and without them, it is this
/// one alone. A process that fails exits without leaving, which makes the launcher end all the others.
class Cluster {
 public:
  void join();
  /// Waits for all the processes to leave.
  void leave();

  Carrier& carrier() const { return mpi_ != nullptr ? *mpi_ : Carrier::alone(); }
  /// Bad input is bad in every process. The leader's message ends the job, so that it is printed once.
  void let_leader_speak_first() const;

 private:
  Carrier* mpi_ = nullptr;
};

/// Throws InputError in every process unless all give the same text. `what` names such texts, in the plural.
void reject_unless_unanimous(Carrier& carrier, std::string_view text, std::string_view what);

}  // namespace gparcade
