#pragma once

#include "gp/evolve/breeding/methods.hpp"
#include "gp/evolve/generation_record.hpp"
#include "gp/play/entry.hpp"

namespace gparcade {

/// All that configs and commands can name: the built-in games and methods, and any that a user's program
/// adds.
class Catalog {
 public:
  Catalog();
  static const Catalog& built_in();

  template <class G>
  Catalog& add_game() {
    return add(entry_of<G>());
  }

  /// A game that is defined at run time. `make(Settings& options)` gives an object of its struct.
  template <class Make>
  Catalog& add_game(const std::string& name, const std::string& summary, Make make) {
    return add(entry_of<std::invoke_result_t<Make, Settings&>>(name, summary, std::move(make)));
  }

  /// A game that brings its own Arena.
  Catalog& add(GameEntry entry);

  /// Declares more in the table of the game G, or of AnyGame: primitives, sets, measures or agents.
  template <class G>
  Catalog& extend(std::function<void(Table<DeclaredAs<G>>&)> declare) {
    extensions_.push_back([declare = std::move(declare)](Arena& arena) {
      if constexpr (!std::same_as<G, AnyGame>)
        if (arena.game_type() != typeid(G)) return;
      Table<DeclaredAs<G>> table(arena.manual);
      declare(table);
    });
    return *this;
  }

  /// The structs that these take are described in gp/evolve/selection/selection.hpp, variation/variation.hpp
  /// and init/creation.hpp.
  template <class M>
  Catalog& add_selection() {
    methods_.add_selections<M>();
    return *this;
  }
  template <class O>
  Catalog& add_operator() {
    methods_.add_operators<O>();
    return *this;
  }
  template <class I>
  Catalog& add_init() {
    methods_.add_inits<I>();
    return *this;
  }

  /// It is called after each generation of every run, in the leading process. A comparison's runs may call it
  /// at the same time.
  Catalog& add_callback(GenerationCallback callback) {
    callbacks_.push_back(std::move(callback));
    return *this;
  }

  const std::vector<GameEntry>& games() const { return games_; }
  const MethodRegistry& methods() const { return methods_; }
  const std::vector<GenerationCallback>& callbacks() const { return callbacks_; }
  std::vector<std::string> names() const;

  /// The game that the key `name` chooses, with the other keys as its options.
  std::unique_ptr<Arena> open(Settings game) const;

 private:
  std::vector<GameEntry> games_;
  std::vector<std::function<void(Arena&)>> extensions_;
  MethodRegistry methods_;
  std::vector<GenerationCallback> callbacks_;
};

}  // namespace gparcade
