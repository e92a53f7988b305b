#include "gp/evolve/init/architecture.hpp"

#include <fmt/format.h>

#include <cmath>

#include "gp/program/functions.hpp"

namespace gparcade {
namespace {

constexpr std::size_t expansion_per_node = 10;

std::vector<PrimitiveId> ids_of(Op op, const Language& language) {
  std::vector<PrimitiveId> ids;
  for (std::size_t id = 0; id < language.primitives().size(); ++id)
    if (language.primitives()[id].op == op) ids.push_back(static_cast<PrimitiveId>(id));
  return ids;
}

}  // namespace

void add_evolved_functions(Settings& settings, Language& language) {
  const PrimitiveSet primitives(settings, language);
  Settings functions = settings.section("functions");
  const int count =
      functions.integer("count", 0, {0, 16}, "the functions that each program defines and evolves");
  const int arity =
      functions.integer("arguments", 0, {0, max_arity}, "of each function, which have its type");
  const int chosen =
      functions.choice("type", {"auto", "action", "boolean", "number"},
                       "of the functions; auto is number where the primitives include `rate`, else action");
  if (count == 0) return functions.without_effect({"arguments", "type"}, "while functions.count is 0");
  const bool rates = std::ranges::count(primitives.members(), id_of(Op::rate)) > 0;
  const Type type = chosen > 0 ? static_cast<Type>(chosen - 1) : rates ? Type::number : Type::action;

  std::vector<Slot> slots;
  for (int i = 0; i < arity; ++i) {
    slots.push_back({type, fmt::format("a{}", i + 1)});
    language.add_local(argument_primitive(slots.back().name, i, type));
  }
  for (int i = 0; i < count; ++i)
    language.add_local(call_primitive(fmt::format("f{}", i + 1), i, type, slots));
  language.add_local(program_primitive(ids_of(Op::call, language), language));
}

Architecture::Architecture(const Settings& settings, const PrimitiveSet& primitives) {
  const Language& language = primitives.language();
  const std::vector<PrimitiveId> calls = ids_of(Op::call, language);
  std::vector<PrimitiveId> visible = ids_of(Op::argument, language);
  for (const PrimitiveId call : calls) {
    const Type type = language[call].type;
    if (!primitives.can_build(type))
      settings.reject("functions.type", fmt::format("these primitives cannot build {}", described(type)));
    branches_.push_back({type, primitives.with(visible)});
    visible.push_back(call);
    root_ = ids_of(Op::program, language).front();
  }
  branches_.push_back({Type::action, primitives.with(calls)});

  Settings population = settings.section("population");
  constexpr int grown_nodes = 500;
  limits.max_depth = population.integer("max_depth", 30, {1, max_program_depth},
                                        "the most levels in a program; a lone leaf has 1");
  const AutoInteger nodes = population.auto_integer(
      "max_nodes", {1, max_evolved_nodes}, false,
      "the most nodes in a program, parameters included; auto rises from about 25 to 500 as an island ages");
  limits.max_nodes = nodes.number.value_or(grown_nodes);
  grows_ = nodes.is_auto;
  for (const auto& [type, set] : branches_) {
    if (branch_limits().max_depth < set.least_depth(type))
      population.reject("max_depth", "these primitives cannot build a tree of so few levels");
    if (branch_limits().max_nodes < set.least_nodes(type))
      population.reject("max_nodes", "these primitives cannot build a tree of so few nodes");
  }
}

Limits Architecture::limits_at(int age) const {
  if (!grows_) return limits;
  int first = 0;
  for (const auto& [type, primitives] : branches_) first += 24 + primitives.least_nodes(type);
  return {limits.max_depth, std::min(limits.max_nodes, first + static_cast<int>(8 * std::sqrt(age)))};
}

Limits Architecture::branch_limits() const {
  const Limits whole = limits_at(0);
  return root_ ? Limits{whole.max_depth - 1, (whole.max_nodes - 1) / static_cast<int>(branches_.size())}
               : whole;
}

void Architecture::create(const Creation& creation, Random& random, Program& program) const {
  if (!root_) return creation.create({branches_[0].primitives, limits_at(0), random, program}, Type::action);
  for (Limits each = branch_limits(); program.empty() || !admits(program);
       each.max_depth = std::max(1, each.max_depth / 2)) {
    program = {Node(*root_)};
    for (const auto& [type, primitives] : branches_) {
      Program part;
      creation.create({primitives, each, random, part}, type);
      append(program, part);
    }
    close(program, 0);
  }
}

bool Architecture::has_room_for(Tree plain) const {
  std::size_t nodes = plain.size() + (root_ ? 1 : 0);
  for (const auto& [type, primitives] : std::span(branches_).first(branches_.size() - 1))
    nodes += primitives.least_nodes(type);
  return limits.allow(nodes, depth_of(plain) + (root_ ? 1 : 0));
}

Program Architecture::adopt(Tree plain, Random& random) const {
  if (!root_) return copy_of(plain);
  Program program = {Node(*root_)};
  for (const auto& [type, primitives] : std::span(branches_).first(branches_.size() - 1)) {
    Program body;
    const Limits smallest{1, primitives.least_nodes(type)};
    while (!Grower{primitives, smallest, random, body}.tree(type, 1, Shape::grown)) body.clear();
    append(program, body);
  }
  append(program, plain);
  close(program, 0);
  return program;
}

bool Architecture::expands_in_bounds(Tree program) const {
  return expand(program, branches_[0].primitives.language(), expansion_per_node * limits.max_nodes)
      .has_value();
}

}  // namespace gparcade
