#include "gp/evolve/init/initialisers.hpp"

namespace gparcade {
namespace {

/// A place in the tree that is being planned. Without a function it stays a leaf.
struct Spot {
  const Slot* slot = nullptr;
  int levels_left = 0;
  std::optional<PrimitiveId> function;
  std::size_t first_argument = 0;
};

bool write(const Grower& grower, const std::vector<Spot>& spots, const Spot& spot) {
  if (!spot.function) return grower.argument(*spot.slot, 1, Shape::grown);
  const std::size_t position = grower.root(*spot.function);
  for (std::size_t i = 0; i < grower.primitives.language()[*spot.function].slots.size(); ++i)
    if (!write(grower, spots, spots[spot.first_argument + i])) return false;
  close(grower.program, position);
  return true;
}

/// False if the program outgrew its limit.
bool grow_to_size(const Grower& grower, Type type, int nodes) {
  const PrimitiveSet& primitives = grower.primitives;
  const Slot whole{type};
  std::vector<Spot> spots = {{&whole, grower.limits.max_depth}};
  std::vector<std::size_t> open_spots = {0};
  while (!open_spots.empty() && std::ssize(spots) < nodes) {
    std::swap(open_spots[grower.random.below(open_spots.size())], open_spots.back());
    Spot& spot = spots[open_spots.back()];
    open_spots.pop_back();
    const std::span<const PrimitiveId> functions = primitives.functions(spot.slot->type, spot.levels_left);
    if (functions.empty()) continue;

    spot.function = primitives.draw(functions, grower.random);
    spot.first_argument = spots.size();
    const int levels_left = spot.levels_left - 1;
    for (const Slot& slot : primitives.language()[*spot.function].slots) {
      open_spots.push_back(spots.size());
      spots.push_back({&slot, levels_left});
    }
  }
  return write(grower, spots, spots.front());
}

}  // namespace

void Ptc2Init::create(const Grower& grower, Type type) const {
  for (int size = nodes.draw(grower.limits.max_nodes, grower.random); !grow_to_size(grower, type, size);
       size = size * 7 / 8)
    grower.program.clear();
}

}  // namespace gparcade
