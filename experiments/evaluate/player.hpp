#pragma once

#include <string>

#include "experiments/setup/game_setup.hpp"
#include "gp/game/measures.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {

/// The keys of play that a program was made under, as its run folder or its file says.
struct ProgramOrigin {
  Value config;
  bool is_training = false;  ///< It was evolved by a run with those keys.
};

/// A program or an agent, with the game that it is to play.
struct Player {
  std::string name;  ///< As the user gave it.
  GameSetup game;
  Program program;               ///< Empty for an agent that is written in C++.
  const Agent* agent = nullptr;  ///< Only for such an agent.

  std::optional<DefiningProgram> as_written;  ///< Where `program` came from expanding defined functions.
  std::string remark;  ///< How another tool's names were read, where that may surprise.
  ProgramOrigin origin;

  const Arena& arena() const { return *game.arena; }
  Strategy strategy() const;
  ProgramSize size() const;
};

bool names_run(const std::string& source);
bool names_agent(const std::string& source);
/// The source that stands for another of a run's programs than its champion. `by` is `generation` or `rank`.
std::string picked_from(const std::string& run, std::string_view by, int number);
/// Whether it is a run folder, a file in one, or a program that is picked from one.
bool comes_from_run(const std::string& source);

/// `source` is a run folder, `RUN:generation=N`, `RUN:rank=K`, a `.gp` file or `agent:NAME`. The changes are
/// laid over the player's origin, and only their keys of play count. A program for another game than they
/// name is refused.
Player load_player(const std::string& source, const Value& changes = {},
                   const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
