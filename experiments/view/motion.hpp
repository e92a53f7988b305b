#pragma once

#include "gp/game/picture.hpp"

namespace gparcade::view {

/// The picture `after`, with its view and its gliding figures only `share` of the way from where they were.
Picture in_between(const Picture& before, Picture after, float share);

}  // namespace gparcade::view
