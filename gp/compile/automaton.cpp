#include "gp/compile/automaton.hpp"

namespace gparcade {

std::optional<Automaton> compile_automaton(Tree /*program*/, const Language& /*language*/) {
  return std::nullopt;
}

}  // namespace gparcade
