#include "gp/play/arena.hpp"

#include "gp/compile/code.hpp"
#include "gp/program/functions.hpp"
#include "gp/program/simplify.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {

Strategy Arena::compile(Tree program) const {
  if (has_functions(program, language())) return compile(expand(program, language()).value());
  if (plays_automata_) {
    if (std::optional<Automaton> automaton = compile_automaton(program, language())) {
      const Hash fingerprint = automaton->fingerprint();
      return {std::move(*automaton), fingerprint};
    }
  }
  const Program live = simplify(program, language());
  return {compile_code(live, language()), hash_of(live)};
}

std::vector<Outcome> Arena::play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                                 Mode mode) const {
  std::vector<Outcome> outcomes(strategies.size() * episodes.size());
  if (outcomes.empty()) return outcomes;
  std::vector<Batch::Entrant> automata, others;
  for (std::size_t i = 0; i < strategies.size(); ++i)
    (strategies[i]->automaton() != nullptr ? automata : others)
        .push_back({strategies[i], &outcomes[i * episodes.size()]});

  Batch in_lanes(automata, episodes, mode), one_by_one(others, episodes, mode);
  parallel_for(std::min<std::size_t>(thread_count(), outcomes.size()), [&](std::size_t) {
    if (!in_lanes.all_taken()) play_automata(in_lanes);
    play_one_by_one(one_by_one);
  });
  return outcomes;
}

std::vector<Outcome> Arena::score(const Strategy& strategy, std::vector<Seed> seeds) const {
  return play(std::array{&strategy}, Episodes(std::move(seeds), Episodes::Starts::discard), Mode::scoring);
}

}  // namespace gparcade
