#include "experiments/view/trace.hpp"

#include <utility>

#include "experiments/evaluate/actions_file.hpp"

namespace gparcade::view {

void write_trace(Playback& playback, const Recording& recording,
                 const std::function<void(std::string_view)>& write) {
  constexpr std::size_t piece_bytes = 1 << 16;
  std::string piece = trace_header(playback.arena());
  playback.repeat(recording, [&] {
    piece += trace_line(playback.arena(), playback.session(), *playback.latest_action());
    if (piece.size() >= piece_bytes) write(std::exchange(piece, {}));
  });
  write(piece);
}

}  // namespace gparcade::view
