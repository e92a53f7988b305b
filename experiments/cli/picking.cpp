#include "experiments/cli/picking.hpp"

#include <algorithm>

#include "experiments/evaluate/player.hpp"

namespace gparcade {

std::vector<Option> picking_options(std::vector<Option> own) {
  own.insert(own.end(),
             {{"generation", "N", "of a run, takes the best program of this generation, counted from 0"},
              {"rank", "K", "of a run, takes the Kth of its hall of fame; 1 is the champion"}});
  return own;
}

std::vector<std::string> player_sources(const Invocation& invocation) {
  std::vector<std::string> sources = invocation.operands;
  invocation.only("rank", !invocation.has("generation"), "without --generation");
  for (const auto& [option, least] : {std::pair("generation", 0.0), std::pair("rank", 1.0)}) {
    if (!invocation.has(option)) continue;
    invocation.only(option, std::ranges::any_of(sources, names_run), "with a run folder");
    const int number = invocation.integer(option, {least, 1e9});
    for (std::string& source : sources)
      if (names_run(source)) source = picked_from(source, option, number);
  }
  return sources;
}

}  // namespace gparcade
