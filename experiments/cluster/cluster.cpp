#include "experiments/cluster/cluster.hpp"

#include <dlfcn.h>

#include <fmt/format.h>
#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <thread>
#include <utility>

#include "gp/support/hash.hpp"
#include "gp/support/text.hpp"

namespace gparcade {
namespace {

int processes_launched() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"})
    if (const char* count = std::getenv(name)) return parse_number<int>(count).value_or(1);
  return 1;
}

[[noreturn]] void reject_launcher(int launched) {
  throw InputError(fmt::format(
      "{} processes were started, but not by a launcher that this gparcade's MPI library can work with. Use "
      "`srun --mpi=pmix`, or the mpirun of the MPI that it was built with; or add --apart to give each its "
      "own work",
      launched));
}

}  // namespace

void Cluster::join() {
  const int launched = processes_launched();
  if (launched <= 1) return;
  void* const module = dlopen("libgparcade_mpi.so", RTLD_NOW | RTLD_GLOBAL);
  if (module == nullptr)
    throw std::runtime_error(std::string("several processes were started, but this gparcade has no MPI: ") +
                             dlerror());
  const bool has_pmix = std::getenv("PMIX_RANK") != nullptr;
  if (!has_pmix && reinterpret_cast<bool (*)()>(dlsym(module, "gparcade_mpi_needs_pmix"))())
    reject_launcher(launched);
  mpi_ = reinterpret_cast<Carrier* (*)()>(dlsym(module, "gparcade_join_mpi"))();
  if (mpi_->ranks() != launched) reject_launcher(launched);
}

void Cluster::leave() { delete std::exchange(mpi_, nullptr); }

void Cluster::let_leader_speak_first() const {
  if (!carrier().leads()) std::this_thread::sleep_for(std::chrono::seconds(3));
}

void reject_unless_unanimous(Carrier& carrier, std::string_view text, std::string_view what) {
  const std::vector<std::string> all = carrier.share(std::to_string(hash_of(text)));
  if (const auto last = std::ranges::adjacent_find(all, std::not_equal_to{}); last != all.end())
    throw InputError(
        fmt::format("ranks 0 and {} were given different {}, but ranks share one piece of work. To "
                    "give each its own, add --apart",
                    last - all.begin() + 1, what));
}

}  // namespace gparcade
