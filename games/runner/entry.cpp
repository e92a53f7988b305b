#include "gp/play/entry.hpp"

#include "games/runner/runner.hpp"

namespace gparcade::runner {

GameEntry entry() { return entry_of<Runner>(); }

}  // namespace gparcade::runner
