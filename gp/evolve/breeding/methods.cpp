#include "gp/evolve/breeding/methods.hpp"

#include "gp/evolve/init/initialisers.hpp"
#include "gp/evolve/selection/by_fitness.hpp"
#include "gp/evolve/selection/lexicase.hpp"
#include "gp/evolve/selection/map_elites.hpp"
#include "gp/evolve/selection/nsga2.hpp"
#include "gp/evolve/selection/portfolio.hpp"
#include "gp/evolve/variation/operators.hpp"

namespace gparcade {

MethodRegistry::MethodRegistry() {
  add_selections<Portfolio, Tournament, DoubleTournament, Proportionate, Truncation, Lexicase,
                 EpsilonLexicase, Nsga2, MapElites>();
  add_operators<SubtreeCrossover, SizeFairCrossover, SubtreeMutation, PointMutation, InsertionMutation,
                HoistMutation, ShrinkMutation, ConstantMutation, TuningMutation, TermMutation,
                Reproduction>();
  add_inits<RampedInit, FullInit, GrowInit, Ptc2Init>();
}

const MethodRegistry& MethodRegistry::built_in() {
  static const MethodRegistry registry;
  return registry;
}

}  // namespace gparcade
