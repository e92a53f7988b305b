#pragma once

#include "gp/evolve/init/creation.hpp"
#include "gp/evolve/selection/selection.hpp"
#include "gp/evolve/variation/variation.hpp"

namespace gparcade {

/// The methods that a config can name. The built-in ones come first, and the first of each kind is the
/// default.
struct MethodRegistry {
  MethodRegistry();
  static const MethodRegistry& built_in();

  template <class... M>
  void add_selections() {
    (add_method(selections, selection_method<M>()), ...);
  }
  template <class... O>
  void add_operators() {
    (add_method(operators, operator_method<O>()), ...);
  }
  template <class... I>
  void add_inits() {
    (add_method(inits, init_method<I>()), ...);
  }

  std::vector<SelectionMethod> selections;
  std::vector<OperatorMethod> operators;
  std::vector<InitMethod> inits;
};

}  // namespace gparcade
