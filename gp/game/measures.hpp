#pragma once

#include "gp/game/manual.hpp"
#include "gp/game/outcome.hpp"

namespace gparcade {

/// The size of a program, for the measures `nodes` and `depth`. A scripted agent has none.
struct ProgramSize {
  std::size_t nodes = 0;
  int depth = 0;
};

/// A number of one episode or program, by the name that formulas and results give it.
struct NamedMeasure {
  enum class Source : std::uint8_t { score, won, ticks, fitness, nodes, depth, behaviour, declared };

  double of(const Outcome& outcome, ProgramSize size) const {
    switch (source) {
      case Source::score: return outcome.score;
      case Source::won: return outcome.won ? 1 : 0;
      case Source::ticks: return static_cast<double>(outcome.ticks);
      case Source::fitness: return outcome.fitness;
      case Source::nodes: return static_cast<double>(size.nodes);
      case Source::depth: return size.depth;
      case Source::behaviour: return outcome.behaviour[index];
      default: return outcome.measures[index];
    }
  }
  bool is_of_program() const { return source == Source::nodes || source == Source::depth; }

  std::string name;
  std::string help;
  Source source = Source::score;
  int index = 0;
};

/// Those of every game, then the game's own, and then its behaviours, with `_` for any `-` in their names.
std::vector<NamedMeasure> measures_of(const Manual& manual);

/// Throws std::logic_error for a name that is taken, or that no formula could hold.
void add_measure(Manual& manual, EpisodeMeasure measure);

/// Fills in the measures that are taken from an episode's last situation.
void take_measures(const Manual& manual, Moment& last, Outcome& outcome);

}  // namespace gparcade
