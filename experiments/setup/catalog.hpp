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

  /// Declares more in the table of the game G: agents, primitives or sets.
  template <class G>
  Catalog& extend(std::function<void(Table<G>&)> declare) {
    extensions_.emplace_back(G::name, [declare = std::move(declare)](Manual& manual) {
      Table<G> table(manual);
      declare(table);
    });
    return *this;
  }

  const std::vector<GameEntry>& games() const { return games_; }
  std::vector<std::string> names() const;
  /// The game that the key `name` chooses, with the other keys as its options.
  std::unique_ptr<Arena> open(Settings game) const;

 private:
  void add(GameEntry entry);

  std::vector<GameEntry> games_;
  std::vector<std::pair<std::string, std::function<void(Manual&)>>> extensions_;
};

}  // namespace gparcade
