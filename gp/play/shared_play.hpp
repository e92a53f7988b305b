#pragma once

#include <functional>

#include "gp/play/shared_episode.hpp"

namespace gparcade {

/// Whether a program's play stays the same if others ask their sensors of its Memory.
bool can_share_play(const Code& code, NotesBy notes_by);

/// Plays all matches of a batch, on all free threads. Programs that have chosen alike so far in an episode
/// share one state and its sensors' answers, and it is copied where they part.
void play_shared(const Batch& batch,
                 const std::function<std::unique_ptr<SharedEpisode>(std::size_t episode)>& begin);

}  // namespace gparcade
