#pragma once

#include <functional>
#include <string_view>

#include "experiments/view/playback.hpp"

namespace gparcade::view {

/// Plays a recording, and writes the CSV that `replay` prints, a piece at a time.
void write_trace(Playback& playback, const Recording& recording,
                 const std::function<void(std::string_view)>& write);

}  // namespace gparcade::view
