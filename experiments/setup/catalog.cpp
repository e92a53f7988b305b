#include "experiments/setup/catalog.hpp"

#include <fmt/ranges.h>

#include "games/registry.hpp"

namespace gparcade {

Catalog::Catalog() : games_(built_in_games()) {}

const Catalog& Catalog::built_in() {
  static const Catalog catalog;
  return catalog;
}

Catalog& Catalog::add(GameEntry entry) {
  if (std::ranges::count(games_, entry.name, &GameEntry::name) > 0)
    throw std::logic_error("there is already a game named " + entry.name);
  games_.push_back(std::move(entry));
  return *this;
}

std::vector<std::string> Catalog::names() const {
  std::vector<std::string> found;
  found.reserve(games_.size());
  for (const GameEntry& entry : games_) found.push_back(entry.name);
  return found;
}

std::unique_ptr<Arena> Catalog::open(Settings game) const {
  if (game.given("name") == nullptr)
    game.reject("name", fmt::format("no game is named; choose one of {}", fmt::join(names(), ", ")));
  const std::string name = lower_case(game.text("name", "", "the game; the one key without a default"));
  const auto entry = std::ranges::find(games_, name, &GameEntry::name);
  if (entry == games_.end()) game.reject("name", unknown_name("game", name, names()));
  game.resolve("name", Value::scalar(name));

  std::unique_ptr<Arena> arena = entry->open(game);
  for (const auto& extend : extensions_) extend(*arena);
  arena->language().check();
  return arena;
}

}  // namespace gparcade
