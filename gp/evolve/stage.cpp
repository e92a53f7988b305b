#include "gp/evolve/stage.hpp"

namespace gparcade {

Stage::Stage(Settings stage, std::shared_ptr<const Arena> easier)
    : arena(std::move(easier)),
      fitness(stage.optional_number("fitness", {-1e30, 1e30},
                                    "ends the stage once the islands' leaders average this")),
      generations(
          stage.optional_integer("generations", std::nullopt, {1, 1e9}, "ends the stage after this many")) {
  if (!fitness && !generations) stage.reject("", "the stage would never end: set its fitness or generations");
}

bool Stage::passed(std::span<const Bulletin> bulletins, int generations_in_it) const {
  double total = 0;
  for (const Bulletin& bulletin : bulletins) total += bulletin.leader.merit.fitness;
  return (fitness && total / static_cast<double>(bulletins.size()) >= *fitness) ||
         (generations && generations_in_it >= *generations);
}

}  // namespace gparcade
