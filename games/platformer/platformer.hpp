#pragma once

#include <optional>
#include <string>

#include "games/platformer/level_supply.hpp"
#include "games/platformer/rules/world.hpp"
#include "games/platformer/sight/planner.hpp"
#include "gp/game/game.hpp"

namespace gparcade::platformer {

/// An episode: one level, or several in a row.
struct State : World {
  Levels levels;
  int level_index = 0;
  int total_ticks = 0;
  int airborne_ticks = 0;
};

/// The game of MarioAI 0.4.
class Platformer {
 public:
  static constexpr auto name = "platformer";
  static constexpr auto summary =
      "run, jump and shoot through side-scrolling levels, by the rules of MarioAI 0.4";
  static constexpr auto trace_columns = "x,y,vx,vy,mode,coins,score,kills,status,enemies";

  using State = platformer::State;

  /// The notes of the look-ahead.
  struct Memory {
    std::int64_t planner_tick = -1;
    Planner planner;
  };
  static constexpr NotesBy notes_by = NotesBy::actions_and_numbers;

  explicit Platformer(Settings& options);
  static void declare(Table<Platformer>& table);

  State start(Seed seed) const;
  bool step(State& state, Keys keys) const;
  Outcome outcome(const State& state) const;

  bool asks(const State& state) const { return state.tick > 0; }
  bool hopeless(Situation<Platformer>& now) const { return now.state.idle_ticks >= patience_; }
  bool has_chance() const { return supply_.generates(); }
  bool can_be_won() const { return true; }

  static std::optional<Keys> parse_action(std::string_view text);
  static std::string action_name(Keys keys);
  std::string trace_row(const State& state) const;

  std::string describe_level(Seed seed) const;
  std::string level_source(Seed seed) const;
  bool winnable(Seed seed) const;

  void draw(const State& state, Picture& picture) const;
  void declare_controls(Controls& controls) const;
  Action steer(const State& state, const Pad& pad) const;
  bool tweak(State& state, char pressed) const;

 private:
  LevelSupply supply_;
  int patience_ = 0;
};

}  // namespace gparcade::platformer
