#pragma once

#include <string>

#include "experiments/view/show.hpp"

namespace gparcade::view {

struct Film {
  double seconds = 30;  ///< At most: it also ends with the episode.
  std::optional<Size> size;
  bool with_program = false;
};

/// The bytes of a looping GIF of the show.
std::string gif_of(Show& show, const Film& film);

}  // namespace gparcade::view
