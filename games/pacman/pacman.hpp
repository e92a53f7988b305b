#pragma once

#include "games/lettered.hpp"
#include "games/pacman/pellet_finder.hpp"
#include "games/pacman/rules.hpp"
#include "games/pacman/territory.hpp"
#include "gp/game/game.hpp"

namespace gparcade::pacman {

class PacMan : public Lettered<'-', 'U', 'L', 'D', 'R'> {
 public:
  static constexpr auto name = "pacman";
  static constexpr auto summary =
      "clear a maze of pellets while four ghosts, each with its own tactic, give chase";
  static constexpr auto trace_columns = "x,y,score,status";

  using State = pacman::State;
  struct Memory : PelletFinder {
    int surveyed = -1;  ///< The tick of the territories.
    Territories territories;
  };
  static constexpr NotesBy notes_by = NotesBy::actions;

  explicit PacMan(Settings& options);
  static void declare(Table<PacMan>& table);

  State start(Seed seed) const;
  bool asks(const State& state) const {
    return !state.coasting && state.pac_man.has_step(pac_man_speed(state));
  }
  bool step(State& state, Action action) const {
    play_tick(state, state.coasting ? go(*state.coasting) : action);
    if (coasts_by_rule_) state.coasting = coasting_way(state);
    if (state.status == Status::playing && state.ticks >= tick_limit_) state.status = Status::timed_out;
    return state.status == Status::playing;
  }
  Outcome outcome(const State& state) const;
  /// He has gone hungry for as many ticks as the maze has tiles.
  bool hopeless(Situation<PacMan>& now) const {
    return now.state.hungry_ticks > now.state.maze->tile_count();
  }
  bool can_be_won() const { return preset_ == Preset::text; }

  std::string trace_row(const State& state) const;
  std::string describe_level(Seed seed) const;
  std::string level_source(Seed seed) const { return maze_for(seed)->layout.source; }

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;

  /// All open directions, or only the one ahead where just rating trees coast.
  Ways ways_to_rate(const State& state) const;

 private:
  std::shared_ptr<const Maze> maze_for(Seed seed) const;
  std::optional<Direction> coasting_way(const State& state) const;

  Preset preset_;
  std::shared_ptr<const Maze> maze_;  ///< Null if each episode generates its own.
  grid::Extent generated_size_;
  int tick_limit_ = 0;
  std::optional<int> coasting_lead_;
  bool coasts_by_rule_ = false;
  bool seeks_win_ = false;
};

}  // namespace gparcade::pacman
