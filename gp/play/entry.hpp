#pragma once

#include "gp/play/game_arena.hpp"

namespace gparcade {

/// A game as the registry knows it.
struct GameEntry {
  std::string name;
  std::string summary;
  std::function<std::unique_ptr<Arena>(Settings& options)> open;
};

/// `make(options)` gives a G. It is called each time that the game is opened.
template <class G, class Make>
GameEntry entry_of(const std::string& name, std::string summary, [[maybe_unused]] Make make) {
  // Given a bare concept, a compiler would add a page on why it failed.
  constexpr bool has_state = HasState<G>, has_declare = HasDeclare<G>;
  static_assert(has_state, "a game needs: struct State {...};");
  static_assert(!has_state || HasStart<G>, "a game needs: State start(Seed) const;");
  static_assert(!has_state || HasStep<G>, "a game needs: bool step(State&, Action) const;");
  static_assert(!has_state || HasOutcome<G>, "a game needs: Outcome outcome(const State&) const;");
  static_assert(has_declare, "a game needs: static void declare(Table<G>&);");

  GameEntry entry{lower_case(name), std::move(summary)};
  // An incomplete game goes no further, so that the lines above are its only errors.
  if constexpr (Game<G>)
    entry.open = [name = entry.name, make](Settings& options) {
      return std::make_unique<GameArena<G>>(name, [&]() -> G { return make(options); });
    };
  return entry;
}

template <class G>
GameEntry entry_of() {
  constexpr bool has_name = HasName<G>;
  static_assert(has_name, "a game needs: static constexpr auto name = \"...\";");
  std::string name, summary;
  if constexpr (has_name) name = G::name;
  if constexpr (requires { G::summary; }) summary = G::summary;
  return entry_of<G>(name, summary, []([[maybe_unused]] auto& options) {
    if constexpr (!std::is_aggregate_v<G> && std::constructible_from<G, Settings&>)
      return G(options);
    else
      return G{};
  });
}

}  // namespace gparcade
