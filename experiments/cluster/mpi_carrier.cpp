#include <mpi.h>

#include <climits>
#include <map>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {
namespace {

class MpiCarrier final : public Carrier {
 public:
  MpiCarrier() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_MULTIPLE, &provided);
    if (provided < MPI_THREAD_MULTIPLE) throw std::runtime_error("this MPI library does not support threads");
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
    MPI_Comm node{};
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_size(node, &ranks_on_this_node_);
    MPI_Comm_free(&node);
  }

  ~MpiCarrier() override {
    MPI_Barrier(MPI_COMM_WORLD);
    ticket_office_ = {};
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int ranks() const override { return ranks_; }
  int ranks_on_this_node() const override { return ranks_on_this_node_; }
  std::vector<std::string> share(std::string message) override { return collect(message, true); }
  std::vector<std::string> gather(std::string message) override { return collect(message, false); }

  std::function<std::size_t()> ticket_machine() override {
    if (leads() && !ticket_office_.joinable())
      ticket_office_ = std::jthread([this](const std::stop_token& closing) { serve_tickets(closing); });
    return [this, machine = machines_++] { return leads() ? next_ticket(machine) : ask_for_ticket(machine); };
  }

 private:
  std::vector<std::string> collect(const std::string& message, bool for_all) const {
    const std::uint64_t length = message.size();
    std::vector<std::uint64_t> lengths(ranks_);
    MPI_Allgather(&length, 1, MPI_UINT64_T, lengths.data(), 1, MPI_UINT64_T, MPI_COMM_WORLD);
    std::vector<int> counts, offsets;
    std::uint64_t total = 0;
    for (const std::uint64_t count : lengths) {
      counts.push_back(static_cast<int>(count));
      offsets.push_back(static_cast<int>(total));
      total += count;
    }
    if (total > INT_MAX)
      throw std::runtime_error("one island from each rank exceeds MPI's 2 GiB: use more islands");

    std::string all(for_all || leads() ? total : 0, '\0');
    if (for_all)
      MPI_Allgatherv(message.data(), counts[rank_], MPI_BYTE, all.data(), counts.data(), offsets.data(),
                     MPI_BYTE, MPI_COMM_WORLD);
    else
      MPI_Gatherv(message.data(), counts[rank_], MPI_BYTE, all.data(), counts.data(), offsets.data(),
                  MPI_BYTE, 0, MPI_COMM_WORLD);
    std::vector<std::string> messages(for_all || leads() ? ranks_ : 0);
    for (std::size_t from = 0; from < messages.size(); ++from)
      messages[from] = all.substr(offsets[from], counts[from]);
    return messages;
  }

  std::uint64_t next_ticket(int machine) {
    const std::scoped_lock lock(tickets_mutex_);
    return tickets_given_[machine]++;
  }

  static std::uint64_t ask_for_ticket(int machine) {
    std::uint64_t ticket = 0;
    MPI_Sendrecv(nullptr, 0, MPI_BYTE, 0, machine, &ticket, 1, MPI_UINT64_T, 0, machine, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
    return ticket;
  }

  // It naps between looks, because a blocking receive would spin on a core that a run could use.
  void serve_tickets(const std::stop_token& closing) {
    while (!closing.stop_requested()) {
      int asked = 0;
      MPI_Status request;
      MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &asked, &request);
      if (asked == 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        continue;
      }
      const std::uint64_t ticket = next_ticket(request.MPI_TAG);
      MPI_Sendrecv(&ticket, 1, MPI_UINT64_T, request.MPI_SOURCE, request.MPI_TAG, nullptr, 0, MPI_BYTE,
                   request.MPI_SOURCE, request.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
  }

  int rank_ = 0;
  int ranks_ = 1;
  int ranks_on_this_node_ = 1;
  int machines_ = 0;
  std::mutex tickets_mutex_;
  std::map<int, std::uint64_t> tickets_given_;
  std::jthread ticket_office_;
};

}  // namespace
}  // namespace gparcade

/// Open MPI aborts in MPI_Init unless its own launcher, or one that speaks PMIx, started it.
extern "C" bool gparcade_mpi_needs_pmix() {
#ifdef OPEN_MPI
  return true;
#else
  return false;
#endif
}

extern "C" gparcade::Carrier* gparcade_join_mpi() { return new gparcade::MpiCarrier; }
