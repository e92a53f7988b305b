#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gp/program/language.hpp"
#include "gp/support/random.hpp"

namespace gparcade {

/// Chooses the actions of one episode.
using Policy = std::function<Action(Moment&)>;

/// A scripted player.
struct Agent {
  std::string name;
  std::string help;
  std::function<Policy(Seed)> begin_episode;  ///< Empty for an agent that is a program.
  std::string program;
};

/// One of the two numbers by which a game tells styles of play apart.
struct Behaviour {
  std::string name;
  std::string help;
  Range range;
};

/// A number of one episode, which formulas and results can name.
struct EpisodeMeasure {
  std::string name;
  std::string help;
  std::function<float(Moment&)> take;  ///< As the episode ends. Empty where the game's `outcome` writes it.
};

using Names = std::vector<std::string>;

/// For a primitive set that builds on others.
inline Names joined(std::initializer_list<Names> groups) {
  Names all;
  for (const Names& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

/// All that a game declares, free of the game's type.
struct Manual {
  Language language;
  std::vector<Agent> agents;
  std::vector<Behaviour> behaviours;
  std::vector<EpisodeMeasure> measures;
};

}  // namespace gparcade
