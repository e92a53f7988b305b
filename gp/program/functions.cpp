#include "gp/program/functions.hpp"

namespace gparcade {
namespace {

struct Expander {
  /// The call whose body is being expanded, and the frame in which that call stands.
  struct Frame {
    const Node* call = nullptr;
    const Frame* caller = nullptr;
  };

  bool add(const Node& node, const Frame& frame, int nesting) {
    // Functions that only pass an argument on can take endless steps, and yet add no node.
    if (++steps > 16 * most_nodes || nesting > 3 * max_program_depth) return false;
    const Primitive& primitive = language[node.primitive];
    if (primitive.op == Op::call) return add_call(node, primitive.index, frame, nesting + 1);
    if (primitive.op == Op::argument)
      return frame.call != nullptr && primitive.index < std::ssize(language[frame.call->primitive].slots) &&
             add(frame.call->child(primitive.index), *frame.caller, nesting + 1);

    if (primitive.op == Op::program || expanded.size() == most_nodes) return false;
    const std::size_t position = expanded.size();
    expanded.push_back(node);
    for (const Node& child : node.children())
      if (!add(child, frame, nesting + 1)) return false;
    close(expanded, position);
    return expanded[position].height() <= max_program_depth;
  }

  /// A function without arguments always expands alike, so later calls copy the first.
  bool add_call(const Node& call, int function, const Frame& caller, int nesting) {
    const std::size_t position = expanded.size();
    if (const std::optional<std::size_t> first = expanded_at[function]) {
      const std::size_t nodes = expanded[*first].size;
      if (position + nodes > most_nodes) return false;
      expanded.resize(position + nodes);
      std::copy_n(&expanded[*first], nodes, &expanded[position]);
      return true;
    }
    if (!add(root.child(function), {&call, &caller}, nesting)) return false;
    if (call.size == 1) expanded_at[function] = position;
    return true;
  }

  const Node& root;
  const Language& language;
  std::size_t most_nodes;
  std::vector<std::optional<std::size_t>> expanded_at;  ///< For each function.
  std::size_t steps = 0;
  Program expanded;
};

}  // namespace

Primitive call_primitive(std::string name, int index, Type type, std::vector<Slot> arguments) {
  return {
      .name = std::move(name), .op = Op::call, .type = type, .slots = std::move(arguments), .index = index};
}

Primitive argument_primitive(std::string name, int index, Type type) {
  return {.name = std::move(name), .op = Op::argument, .type = type, .index = index};
}

Primitive program_primitive(const std::vector<PrimitiveId>& calls, const Language& language) {
  Primitive root{.name = "program", .op = Op::program};
  for (const PrimitiveId call : calls) {
    Slot& body = root.slots.emplace_back(Slot{language[call].type, language[call].name});
    for (const Slot& argument : language[call].slots) body.words.push_back(argument.name);
  }
  root.slots.push_back(Slot::action("main"));
  return root;
}

std::optional<Program> expand(Tree program, const Language& language, std::size_t most_nodes) {
  const Node& root = program.front();
  if (!has_functions(program, language)) return copy_of(program);
  const int functions = static_cast<int>(language[root.primitive].slots.size()) - 1;
  Expander expander{root, language, std::min<std::size_t>(most_nodes, max_program_nodes)};
  expander.expanded_at.resize(functions);
  expander.expanded.reserve(program.size());
  if (!expander.add(root.child(functions), {}, 0)) return std::nullopt;
  return std::move(expander.expanded);
}

}  // namespace gparcade
