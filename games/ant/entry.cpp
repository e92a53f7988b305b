#include "gp/play/entry.hpp"

#include "games/ant/ant.hpp"

namespace gparcade::ant {

GameEntry entry() { return entry_of<Ant>(); }

}  // namespace gparcade::ant
