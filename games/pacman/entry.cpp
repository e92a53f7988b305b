#include "gp/play/entry.hpp"

#include "games/pacman/pacman.hpp"

namespace gparcade::pacman {

GameEntry entry() { return entry_of<PacMan>(); }

}  // namespace gparcade::pacman
