#pragma once

#include <string>

#include "experiments/setup/experiment.hpp"
#include "gp/program/reader.hpp"

namespace gparcade {

/// A program or an agent, with the game that it is to play.
struct Player {
  std::string name;  ///< As the user gave it.
  Experiment experiment;
  Program program;               ///< Empty for an agent that is written in C++.
  const Agent* agent = nullptr;  ///< Only for such an agent.

  std::optional<DefiningProgram> as_written;  ///< Where `program` came from expanding defined functions.

  const Arena& arena() const { return *experiment.arena; }
  Strategy strategy() const;
};

bool names_run(const std::string& source);
bool names_agent(const std::string& source);

/// `source` is a run folder, a `.gp` file or `agent:NAME`. The changes are laid over a run folder's config,
/// and otherwise are the whole config, in which a file's `; game:` comment stands in for `game.name`.
Player load_player(const std::string& source, const Value& changes = {},
                   const Catalog& catalog = Catalog::built_in());

}  // namespace gparcade
