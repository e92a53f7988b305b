#pragma once

#include "gp/evolve/init/growth.hpp"
#include "gp/evolve/population/method.hpp"

namespace gparcade {

// A way to make first programs is a plain struct, which all threads share. It has:
//
//   static constexpr auto name = "comb", help = "...";
//   void create(const Grower&, Type) const;    fills the grower's empty program; one beyond its limits is
//   made again
//
// It may have:
//
//   explicit I(Settings& keys);                reads its keys under `population:`

using InitMethod = NamedMethod<std::function<void(const Grower&, Type)>>;

template <class I>
InitMethod init_method() {
  return {I::name, I::help, [](Settings& keys) {
            return [method = method_from<I>(keys)](const Grower& grower, Type type) {
              method.create(grower, type);
            };
          }};
}

/// How the programs of a first generation are made: the config's key `population.init`.
class Creation {
 public:
  Creation(Settings population, const std::vector<InitMethod>& registry);

  /// Fills the grower's empty program with a tree that keeps to its limits.
  void create(const Grower& grower, Type type) const;

 private:
  std::string name_;
  std::function<void(const Grower&, Type)> create_;
};

}  // namespace gparcade
