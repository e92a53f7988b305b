#pragma once

#include <functional>
#include <string_view>

#include "experiments/view/show.hpp"

namespace gparcade::view {

struct Film {
  double seconds = 30;  ///< At most: it also ends with the episode.
  std::optional<Size> size;
  bool with_program = false;
};

/// Hands the bytes of a looping GIF of the show to `write`, a frame at a time.
void write_gif(Show& show, const Film& film, const std::function<void(std::string_view)>& write);

}  // namespace gparcade::view
