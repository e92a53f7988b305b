#pragma once

#include "gp/play/game_arena.hpp"

namespace gparcade {

/// A game as the registry knows it.
struct GameEntry {
  std::string name;
  std::string summary;
  std::function<std::unique_ptr<Arena>(Settings& options)> open;
};

template <class G>
GameEntry entry_of() {
  // Given a bare concept, a compiler would add a page on why it failed.
  constexpr bool has_name = HasName<G>, has_state = HasState<G>, has_declare = HasDeclare<G>;
  static_assert(has_name, "a game needs: static constexpr auto name = \"...\";");
  static_assert(has_state, "a game needs: struct State {...}; and it must be copyable");
  static_assert(!has_state || HasStart<G>, "a game needs: State start(Seed) const;");
  static_assert(!has_state || HasStep<G>, "a game needs: bool step(State&, Action) const;");
  static_assert(!has_state || HasOutcome<G>, "a game needs: Outcome outcome(const State&) const;");
  static_assert(has_declare, "a game needs: static void declare(Table<G>&);");
  GameEntry entry;
  // An incomplete game goes no further, so that the lines above are its only errors.
  if constexpr (Game<G>) {
    entry.name = G::name;
    if constexpr (requires { G::summary; }) entry.summary = G::summary;
    entry.open = [](Settings& options) { return std::make_unique<GameArena<G>>(options); };
  }
  return entry;
}

}  // namespace gparcade
