#pragma once

#include "experiments/cli/command.hpp"
#include "experiments/cli/outputs.hpp"
#include "experiments/io/files.hpp"
#include "experiments/view/show.hpp"

// What `watch` and `play` share.

namespace gparcade {

/// A command's own options, with those of both.
std::vector<Option> viewing_options(std::vector<Option> own);
view::Opening opening_of(const Invocation& invocation);

void claim_recording(const Invocation& invocation, Outputs& outputs);
/// The claimed file that an option names, opened at once so that a bad path costs nobody a game.
std::unique_ptr<Replacement> output_file(const Invocation& invocation, const std::string& option);

/// Shows the episode in a window or the terminal, then reports on it. With neither, a performer's
/// episode can still be recorded.
void view_episode(const Invocation& invocation, const Arena& arena, const view::Performer& performer,
                  const view::Opening& opening);
/// Prints where the episode stands, and writes its recording if there is a file for that.
void report_episode(const Invocation& invocation, const view::Show& show, Replacement* record);

}  // namespace gparcade
