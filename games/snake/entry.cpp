#include "gp/play/entry.hpp"

#include "games/snake/snake.hpp"

namespace gparcade::snake {

GameEntry entry() { return entry_of<Snake>(); }

}  // namespace gparcade::snake
