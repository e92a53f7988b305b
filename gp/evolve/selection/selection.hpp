#pragma once

#include <any>

#include "gp/evolve/evaluation/criteria.hpp"
#include "gp/evolve/population/method.hpp"
#include "gp/support/random.hpp"

namespace gparcade {

// A selection method is a plain struct, which all threads share. It has:
//
//   static constexpr auto name = "rank", help = "...";
//   int select(const Population&, Random&) const;     the index of a parent; or, to prepare once in a
//   generation, Selector selector(const Population&) const;
//
// It may have:
//
//   explicit M(Settings& keys);                             reads its keys under `selection:`
//   std::vector<int> survivors(const Population&) const;    who lives on unchanged, in place of the elites
//   static constexpr SelectionNeeds needs{...};

/// Draws the index of a parent from the population that it was made for. Threads share it.
using Selector = std::function<int(Random&)>;

/// A selection method with its type erased.
struct SelectionRules {
  std::any method;
  std::function<Selector(const Population&)> selector;
  std::function<std::vector<int>(const Population&)> survivors;
  SelectionNeeds needs;
};

using SelectionMethod = NamedMethod<SelectionRules, Criteria>;

template <class M>
SelectionMethod selection_method() {
  return {M::name, M::help, [](Settings& keys, const Criteria& criteria) {
            const M method = method_from<M>(keys, criteria);
            SelectionRules rules{method};
            rules.selector = [method](const Population& population) -> Selector {
              if constexpr (requires { method.selector(population); })
                return method.selector(population);
              else
                return [&method, &population](Random& random) { return method.select(population, random); };
            };
            if constexpr (requires(const Population& population) { method.survivors(population); })
              rules.survivors = [method](const Population& population) {
                return method.survivors(population);
              };
            if constexpr (requires { M::needs; }) rules.needs = M::needs;
            return rules;
          }};
}

/// Who breeds, and who lives on unchanged: the config's section `selection`.
class Selection {
 public:
  Selection(Settings selection, const std::vector<SelectionMethod>& registry, const Criteria& criteria);

  Selector selector(const Population& population) const { return rules_.selector(population); }
  /// The members that go unchanged into the next generation, where they play again.
  std::vector<int> survivors(const Population& population) const;
  const SelectionNeeds& needs() const { return rules_.needs; }

  /// Null unless the method is an M.
  template <class M>
  const M* as() const {
    return std::any_cast<M>(&rules_.method);
  }

  int elites = 0;

 private:
  SelectionRules rules_;
};

}  // namespace gparcade
