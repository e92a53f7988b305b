#include "gp/evolve/variation/variation.hpp"

#include "gp/program/well_formed.hpp"

namespace gparcade {

std::optional<Edit> whole_edit(Tree parent, Program child, const OperatorContext& context,
                               std::string_view name) {
  if (child.empty() || std::ssize(child) > context.limits.max_nodes || depth_of(child) > max_program_depth)
    return std::nullopt;
  if (!well_formed_part(child, context.type_of(parent.front()), context.language()))
    throw std::logic_error(
        fmt::format("the operator {} made a program whose types or sizes are wrong", name));
  context.program = std::move(child);
  return Edit{parent.data(), context.program};
}

Variation::Variation(Settings variation, const std::vector<OperatorMethod>& registry) {
  std::vector<double> weights;
  double total = 0;
  for (const OperatorMethod& method : registry) {
    weights.push_back(
        variation.number(method.name, method.weight, {0, 1e6}, "the weight of: " + method.help));
    running_weights.push_back(total += weights.back());
  }
  if (total == 0) variation.reject("", "every operator has weight 0");

  inner_points = variation.optional_number(
      "inner_points", {0, 1}, "the share of cuts made at inner nodes; null treats all nodes alike");
  unique = variation.flag("unique", true, "a child that repeats another on its island is drawn again");
  attempts = variation.integer("attempts", 8, {1, 100},
                               "draws for a child; if the last breaks a limit too, the child is its parent");

  MethodKeys keys(variation, "variation");
  for (std::size_t i = 0; i < registry.size(); ++i)
    operators.push_back(keys.read(registry[i], weights[i] > 0));
  keys.mark_unused("there is a weight for");
  const auto is_used = [](double weight) { return weight > 0; };
  if (std::ranges::count_if(weights, is_used) == 1)
    variation.amounts_to(registry[std::ranges::find_if(weights, is_used) - weights.begin()].name,
                         Value::scalar("1"));
}

const VariationOperator& Variation::draw_operator(Random& random) const {
  const double drawn = random.unit() * running_weights.back();
  std::size_t chosen = 0;
  while (chosen + 1 < operators.size() && running_weights[chosen] <= drawn) ++chosen;
  return operators[chosen];
}

}  // namespace gparcade
