#pragma once

#include "experiments/cli/command.hpp"

namespace gparcade {

Command run_command();
Command resume_command();
Command evaluate_command();
Command compare_command();

Command watch_command();
Command play_command();
Command replay_command();

Command inspect_command();
Command population_command();
Command report_command();

Command check_command();
Command preview_command();
Command list_command();

constexpr std::string_view answer_to_interrupt = "\ngparcade: stopping; what is done is being saved\n";
/// The folder of `--out`, or else a new numbered one.
std::filesystem::path output_folder(const Invocation& invocation, std::string_view stem);

/// What `resume` does with a comparison's folder.
void continue_comparison(const Invocation& invocation);

/// In the order in which help shows them.
inline std::vector<Command> commands() {
  return {
      run_command(),  //
      resume_command(),  evaluate_command(),   compare_command(),

      watch_command(),   play_command(),       replay_command(),

      inspect_command(), population_command(), report_command(),

      check_command(),   preview_command(),    list_command(),
  };
}

}  // namespace gparcade
