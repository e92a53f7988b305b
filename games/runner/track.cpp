#include "games/runner/track.hpp"

namespace gparcade::runner {
namespace {

/// About five hours of play. Later tables live only as long as someone is using them.
constexpr std::size_t most_bytes_kept = std::size_t{256} << 20;

}  // namespace

template <class Table, class... Arguments>
std::shared_ptr<const Table> Track::find_or_make(Shelf<Table>& shelf, Key key,
                                                 const Arguments&... from) const {
  const std::scoped_lock lock(mutex_);
  if (const auto kept = shelf.find(key); kept != shelf.end()) return kept->second;
  auto table = std::make_shared<const Table>(course, from...);
  if (kept_bytes_ < most_bytes_kept) {
    kept_bytes_ += table->bytes();
    shelf.emplace(key, table);
  }
  return table;
}

std::shared_ptr<const Timeline> Track::timeline(const CourseStage& stage) const {
  return find_or_make(timelines_, {&stage, 0}, stage);
}

std::shared_ptr<const Forecast> Track::forecast(const Timeline& timeline, int page) const {
  return find_or_make(forecasts_, {&timeline.stage, page}, timeline, page);
}

}  // namespace gparcade::runner
