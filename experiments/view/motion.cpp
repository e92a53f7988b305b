#include "experiments/view/motion.hpp"

#include <cmath>

namespace gparcade::view {
namespace {

/// From foot to foot, since a figure that grows or ducks stays on its feet.
struct Move {
  Move(const Box& from, const Box& to)
      : x(to.middle_x() - from.middle_x()), y(to.y + to.height - from.y - from.height) {}

  float length() const { return std::abs(x) + std::abs(y); }
  void take_back(Box& box, float share) const {
    box.x -= x * share;
    box.y -= y * share;
  }

  float x, y;
};

}  // namespace

Picture in_between(const Picture& before, Picture after, float share) {
  const float reach = 2 * after.tile;
  if (const Move pan(before.view, after.view); pan.length() <= reach) pan.take_back(after.view, 1 - share);

  std::vector<const Figure*> origins;
  for (const Figure& figure : before.figures)
    if (figure.group != 0) origins.push_back(&figure);
  const auto claim_origin = [&](Figure& figure, float within) {
    auto nearest = origins.end();
    for (auto origin = origins.begin(); origin != origins.end(); ++origin) {
      const float length = Move((*origin)->box, figure.box).length();
      if ((*origin)->group == figure.group && length <= within) nearest = origin, within = length;
    }
    if (nearest == origins.end()) return false;
    Move((*nearest)->box, figure.box).take_back(figure.box, 1 - share);
    origins.erase(nearest);
    return true;
  };

  // What stands still goes first, so that a passer-by cannot be taken for it.
  std::vector<Figure*> movers;
  for (Figure& figure : after.figures)
    if (figure.group != 0 && !claim_origin(figure, 0)) movers.push_back(&figure);
  for (Figure* figure : movers) claim_origin(*figure, reach);
  return after;
}

}  // namespace gparcade::view
