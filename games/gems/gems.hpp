#pragma once

#include <memory>

#include "games/gems/pilot.hpp"
#include "games/lettered.hpp"
#include "gp/game/game.hpp"

namespace gparcade::gems {

class Gems : public Lettered<'-', 'U', 'R', 'D', 'L'> {
 public:
  static constexpr auto name = "gems";
  static constexpr auto summary = "Stones and Gems: dig for gems under falling boulders, then reach the exit";

  using State = gems::State;
  using Memory = Pilot;
  static constexpr NotesBy notes_by = NotesBy::actions;

  explicit Gems(Settings& options);
  static void declare(Table<Gems>& table);

  State start(Seed seed) const;
  bool step(State& state, Action action) const { return advance(state, action); }
  Outcome outcome(const State& state) const;
  bool hopeless(Situation<Gems>& now) const { return now.memory.has_stalled(now.state); }
  double fitness(Situation<Gems>& now) const { return now.memory.fitness(now.state); }
  bool has_chance() const;
  bool can_be_won() const { return true; }

  static constexpr auto trace_columns = "x,y,gems,score,status,grid";
  std::string trace_row(const State& state) const;

  Level level(Seed seed) const;
  std::string describe_level(Seed seed) const { return describe(level(seed)); }
  std::string level_source(Seed seed) const { return write_level(level(seed)); }

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;

 private:
  /// A level from a file, and the board on which each of its episodes begins.
  struct Cave {
    Level level;
    Board board;
  };

  std::shared_ptr<const Cave> cave_;  ///< Null if each episode generates its own.
  grid::Extent generated_;
  Physics physics_;
};

}  // namespace gparcade::gems
