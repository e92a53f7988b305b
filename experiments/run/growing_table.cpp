#include "experiments/run/growing_table.hpp"

#include <utility>

#include "gp/support/input_error.hpp"

namespace gparcade {

GrowingTable::GrowingTable(std::filesystem::path path, std::uint64_t keep, std::string_view heading)
    : path_(std::move(path)), keep_(keep), waiting_(keep == 0 ? heading : "") {
  if (keep > 0 && (!exists(path_) || file_size(path_) < keep))
    throw InputError({path_},
                     "this file has lost rows since the checkpoint. Put it back, or move the checkpoint "
                     "away, and `resume` repeats the run from its start");
}

void GrowingTable::open() { file_.emplace(path_, keep_).write(std::exchange(waiting_, {})); }

void GrowingTable::add(std::string_view rows) {
  if (rows.empty()) return;
  if (file_)
    file_->write(rows);
  else
    waiting_ += rows;
}

}  // namespace gparcade
