#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <utility>

#include "games/runner/forecast.hpp"

namespace gparcade::runner {

/// A course with the tables that make it fast to play, shared by all who play it. A table is made when
/// someone first gets that far, so a long course loads at once.
class Track {
 public:
  explicit Track(Course given) : course(std::move(given)) {}

  std::shared_ptr<const Timeline> timeline(const CourseStage& stage) const;
  std::shared_ptr<const Forecast> forecast(const Timeline& timeline, int page) const;

  const Course course;

 private:
  using Key = std::pair<const CourseStage*, int>;
  template <class Table>
  using Shelf = std::map<Key, std::shared_ptr<const Table>>;

  template <class Table, class... Arguments>
  std::shared_ptr<const Table> find_or_make(Shelf<Table>& shelf, Key key, const Arguments&... from) const;

  mutable std::mutex mutex_;
  mutable std::size_t kept_bytes_ = 0;
  mutable Shelf<Timeline> timelines_;
  mutable Shelf<Forecast> forecasts_;
};

}  // namespace gparcade::runner
