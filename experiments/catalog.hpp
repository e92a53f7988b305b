#pragma once

#include <string>
#include <vector>

#include "gp/play/entry.hpp"

namespace gparcade {

/// The games that configs and commands can name: the built-in ones, and any that a user's program adds.
class Catalog {
 public:
  Catalog();
  static const Catalog& built_in();

  template <class G>
  Catalog& add_game() {
    add(entry_of<G>());
    return *this;
  }

  /// Gives the game G the player `agent:NAME`. See `Table::agent` for what A must be.
  template <class G, class A>
  Catalog& add_agent(std::string name, std::string help) {
    Manual manual;
    Table<G>(manual).template agent<A>(std::move(name), std::move(help));
    added_agents_.emplace_back(G::name, std::move(manual.agents.front()));
    return *this;
  }

  const std::vector<GameEntry>& games() const { return games_; }
  std::vector<std::string> names() const;
  /// The game that the key `name` chooses, with the other keys as its options.
  std::shared_ptr<const Arena> open(Settings game) const;

 private:
  void add(GameEntry entry);

  std::vector<GameEntry> games_;
  std::vector<std::pair<std::string, Agent>> added_agents_;
};

}  // namespace gparcade
