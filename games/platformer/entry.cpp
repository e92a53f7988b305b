#include "gp/play/entry.hpp"

#include "games/platformer/platformer.hpp"

namespace gparcade::platformer {
GameEntry entry() { return entry_of<Platformer>(); }
}  // namespace gparcade::platformer
