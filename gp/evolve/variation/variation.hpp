#pragma once

#include "gp/evolve/population/method.hpp"
#include "gp/evolve/variation/context.hpp"
#include "gp/evolve/variation/edit.hpp"

namespace gparcade {

// An operator is a plain struct, which all threads share. It has:
//
//   static constexpr auto name = "swap", help = "...";    the name is its key under `variation:`, and holds
//   its weight Program vary(Tree parent, const OperatorContext&) const;             or, with a second parent,
//   Program vary(Tree parent, Tree mate, const OperatorContext&) const;
//
// An empty child means that it does not apply, and a child that breaks the limits is dropped. One that
// changes a single subtree may return a std::optional<Edit>, which is faster. It may also have:
//
//   explicit O(Settings& keys);         reads more keys under `variation:`
//   static constexpr double weight;     the default, which is otherwise 0

/// An operator with its type erased.
struct VariationOperator {
  std::string name;
  bool needs_mate = false;
  std::function<std::optional<Edit>(Tree parent, Tree mate, const OperatorContext&)> vary;
};

struct OperatorMethod : NamedMethod<VariationOperator> {
  double weight = 0;
};

/// The edit that replaces a whole parent. Throws std::logic_error if the operator's child is malformed.
std::optional<Edit> whole_edit(Tree parent, Program child, const OperatorContext& context,
                               std::string_view name);

template <class O>
OperatorMethod operator_method() {
  static constexpr bool mates = requires(const O method, Tree tree, const OperatorContext& context) {
    method.vary(tree, tree, context);
  };
  OperatorMethod entry{{O::name, O::help, [](Settings& keys) {
                          const auto vary = [method = method_from<O>(keys)](Tree parent,
                                                                            [[maybe_unused]] Tree mate,
                                                                            const OperatorContext& context) {
                            auto child = [&] {
                              if constexpr (mates)
                                return method.vary(parent, mate, context);
                              else
                                return method.vary(parent, context);
                            }();
                            if constexpr (std::same_as<decltype(child), Program>)
                              return whole_edit(parent, std::move(child), context, O::name);
                            else
                              return std::optional<Edit>(child);
                          };
                          return VariationOperator{lower_case(O::name), mates, vary};
                        }}};
  if constexpr (requires { O::weight; }) entry.weight = O::weight;
  return entry;
}

/// How children come from parents: the config's section `variation`.
struct Variation {
  Variation(Settings variation, const std::vector<OperatorMethod>& registry);

  /// One of `operators`, by their weights.
  const VariationOperator& draw_operator(Random& random) const;

  std::vector<VariationOperator> operators;  ///< All that are registered, in their order.
  std::vector<double> running_weights;
  std::optional<double> inner_points;
  bool unique = true;
  int attempts = 0;
};

}  // namespace gparcade
