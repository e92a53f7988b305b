#include "games/runner/runner.hpp"

#include <fmt/format.h>

#include <cmath>

#include "games/runner/generator.hpp"
#include "games/runner/language/reader.hpp"
#include "games/runner/language/writer.hpp"
#include "games/runner/preview.hpp"
#include "games/runner/solver.hpp"
#include "games/shared_level.hpp"
#include "games/shipped.hpp"
#include "gp/support/counted.hpp"

namespace gparcade::runner {
namespace {

/// The pixels that the player has covered in levels. Substages do not bring the end any nearer.
double progress(const State& state) {
  const int clock = state.bookmark ? state.bookmark->clock : state.clock;
  const double level_length = state.course().width * unit;
  return state.level * level_length + clock * state.course().levels[state.level].speed;
}

double length_of(const Course& course) {
  return static_cast<double>(course.levels.size()) * course.width * unit;
}

}  // namespace

double share_covered(const State& state) {
  return state.status == Status::won ? 1 : progress(state) / length_of(state.course());
}

static_assert(Game<Runner>);

Runner::Runner(Settings& options)
    : source_(read_level_option(options, name, "generated", true)),
      given_(source_ ? shared_level(*source_, [](const TextFile& file) { return Track(read_course(file)); })
                     : nullptr),
      difficulty_(options.integer("difficulty", default_difficulty, {easiest, hardest},
                                  "how fast and crowded generated courses are")),
      time_limit_(options
                      .optional_integer("time_limit", std::nullopt, {1, 1e9},
                                        "the ticks after which an episode ends as timed out")
                      .value_or(0)) {
  if (given_) options.without_effect({"difficulty"}, "unless game.level is generated");
}

std::shared_ptr<const Track> Runner::track_of(Seed seed) const {
  return given_ ? given_ : std::make_shared<const Track>(generate_course(seed, difficulty_));
}

Outcome Runner::outcome(const State& state) const {
  constexpr std::array endings = {"unfinished", "won", "timeout", "wall", "fireball", "ceiling", "floor"};
  constexpr double half_weight_score = 1000;
  const auto score = static_cast<double>(state.score);
  const bool won = state.status == Status::won;
  const double length = length_of(state.course());
  // Portals make the score leap, so it only breaks ties: it is worth less than one pixel.
  const double tie_break = 0.5 * score / (std::abs(score) + half_weight_score);
  return {.score = score,
          .fitness = (won ? 1 : 0) + ((won ? length : progress(state)) + tie_break) / length,
          .won = won,
          .ending = endings[static_cast<int>(state.status)],
          .behaviour = {static_cast<float>(state.portals_entered), static_cast<float>(state.y) / unit}};
}

std::string Runner::trace_row(const State& state) const {
  constexpr std::array statuses = {"running", "won", "timeout"};
  const auto status = static_cast<std::size_t>(state.status);
  return fmt::format("{},{},{},{}", state.y, state.score, state.stage().name(),
                     status < statuses.size() ? statuses[status] : "dead");
}

std::string Runner::describe_level(Seed seed) const {
  const auto track = track_of(seed);
  const Course& course = track->course;
  return fmt::format("{}, {} units wide: {}, {}, {}, {}", course.title, course.width,
                     counted(course.levels.size(), "level"), counted(course.substages.size(), "substage"),
                     counted(course.walls.size(), "wall"), counted(course.fireballs.size(), "fireball"));
}

std::optional<std::string> Runner::dead_end(Seed seed) const {
  const auto track = track_of(seed);
  const std::optional<DeadEnd> end = find_dead_end(track->course);
  if (!end) return std::nullopt;
  return fmt::format("column {} of {}", end->column, track->course.levels[end->level].name());
}

std::string Runner::level_source(Seed seed) const {
  return source_ ? source_->text : write_course(track_of(seed)->course);
}

std::optional<std::string> Runner::preview(const Preview& request) const {
  if (request.svg) return std::nullopt;
  const auto track = track_of(request.seed);
  return text_preview(track->course, stages_named(track->course, request.part));
}

}  // namespace gparcade::runner
