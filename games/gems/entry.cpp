#include "gp/play/entry.hpp"

#include "games/gems/gems.hpp"

namespace gparcade::gems {

GameEntry entry() { return entry_of<Gems>(); }

}  // namespace gparcade::gems
