// The whole command line, with one more player: `platformer_agent watch agent:hopper --game platformer`.
#include <games/platformer/control/agent.hpp>
#include <gparcade.hpp>

using namespace gparcade;
using namespace gparcade::platformer;

// Runs right, and jumps at a wall, a gap or an enemy.
struct Hopper {
  Keys operator()(const View& view) const {
    bool trouble = is_obstacle(view.tile(2, 0)) || view.tile(1, 1) == SeenTile::nothing;
    for (const SeenObject& object : view.objects())
      trouble = trouble || (object.dangerous() && object.dx > 0 && object.dx < 48);
    const bool jumps = view.rising() || (trouble && view.jump_ready());
    return key::right | key::sprint | (jumps ? key::jump : key::none);
  }
};

int main(int argc, char** argv) {
  Catalog catalog;
  catalog.extend<Platformer>([](auto& table) { declare_agent<Hopper>(table, "hopper", "jumps at trouble"); });
  return command_line(argc, argv, catalog);
}
