#pragma once

#include "games/lettered.hpp"
#include "games/runner/rules.hpp"
#include "gp/game/game.hpp"

namespace gparcade::runner {

/// Of the levels' length; 1 for a win.
double share_covered(const State& state);

struct Runner : Lettered<'-', 'U', 'D'> {
  static constexpr auto name = "runner";
  static constexpr auto summary = "a side-scroller whose courses are written in a small language";
  static constexpr auto trace_columns = "y,score,stage,status";

  using State = runner::State;
  /// The page of the forecast that the sensors last read.
  struct Memory {
    const CourseStage* stage = nullptr;
    int page = 0;
    std::shared_ptr<const Forecast> forecast;
  };
  static constexpr NotesBy notes_by = NotesBy::actions;

  explicit Runner(Settings& options);

  State start(Seed seed) const { return start_of(track_of(seed)); }
  bool step(State& state, Action move) const {
    play_tick(state, move);
    if (state.status == Status::playing && state.ticks == time_limit_) state.status = Status::timed_out;
    return state.status == Status::playing;
  }
  Outcome outcome(const State& state) const;
  static void declare(Table<Runner>& table);

  bool has_chance() const { return !given_; }
  bool can_be_won() const { return true; }

  std::string trace_row(const State& state) const;

  std::string describe_level(Seed seed) const;
  bool winnable(Seed seed) const { return !dead_end(seed); }
  /// Where a course that cannot be won stops every player, such as "column 12 of level 3".
  std::optional<std::string> dead_end(Seed seed) const;
  std::string level_source(Seed seed) const;
  /// Only as text. As SVG it is the picture of the whole level.
  std::optional<std::string> preview(const Preview& request) const;

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;
  bool tweak(State& state, char key) const;

 private:
  std::shared_ptr<const Track> track_of(Seed seed) const;

  std::optional<TextFile> source_;
  std::shared_ptr<const Track> given_;  ///< Null where courses are generated.
  int difficulty_;
  std::int64_t time_limit_;  ///< 0 for none.
};

}  // namespace gparcade::runner
