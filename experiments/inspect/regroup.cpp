#include "experiments/inspect/regroup.hpp"

#include <unordered_map>

namespace gparcade {
namespace {

/// Dynamic programming over the sets of patterns that the conditionals can cut out.
class Regrouper {
 public:
  Regrouper(std::span<const PrimitiveId> conditionals, const Language& language, std::int64_t& steps_left)
      : conditionals_(conditionals), language_(language), steps_left_(steps_left) {}

  void collect(const Node& node, const Patterns& patterns) {
    if (asks_reading(node, language_)) {
      const Primitive& sensor = sensor_of(node.primitive);
      bits_asked_ |= sensor.reading.mask;
      collect(node.child(0), patterns & sensor.patterns);
      collect(node.child(1), patterns & ~sensor.patterns);
      return;
    }
    const auto known =
        std::ranges::find_if(choices_, [&](const Choice& at) { return same(at.action, node.tree()); });
    (known != choices_.end() ? *known : choices_.emplace_back(Choice{node.tree()})).patterns |= patterns;
  }

  int least_nodes(const Patterns& patterns) { return best_for(patterns).nodes; }

  void write(const Patterns& patterns, Program& out) {
    const Best best = best_for(patterns);
    if (!best.action.empty()) return append(out, best.action);
    const std::size_t at = open(out, best.conditional);
    write(patterns & sensor_of(best.conditional).patterns, out);
    write(patterns & ~sensor_of(best.conditional).patterns, out);
    close(out, at);
  }

 private:
  struct Choice {
    Tree action;
    Patterns patterns;
  };
  /// The root of the smallest tree for some patterns: an action, or else a conditional.
  struct Best {
    int nodes = max_program_nodes;
    Tree action;
    PrimitiveId conditional = 0;
  };

  const Primitive& sensor_of(PrimitiveId conditional) const {
    return language_[language_[conditional].sensor];
  }

  Best best_for(const Patterns& patterns) {
    if (--steps_left_ < 0) return {};
    if (const auto known = solved_.find(patterns); known != solved_.end()) return known->second;
    for (const Choice& choice : choices_)
      if ((patterns & choice.patterns) == patterns)
        return {static_cast<int>(choice.action.size()), choice.action};
    Best best;
    for (const PrimitiveId conditional : conditionals_) {
      const Primitive& sensor = sensor_of(conditional);
      const Patterns holding = patterns & sensor.patterns;
      if ((sensor.reading.mask & bits_asked_) == 0 || holding.none() || holding == patterns) continue;
      const int nodes = 1 + least_nodes(holding) + least_nodes(patterns ^ holding);
      if (nodes < best.nodes) best = {nodes, {}, conditional};
    }
    return solved_[patterns] = best;
  }

  std::span<const PrimitiveId> conditionals_;
  const Language& language_;
  std::int64_t& steps_left_;
  std::uint32_t bits_asked_ = 0;
  std::vector<Choice> choices_;
  std::unordered_map<Patterns, Best> solved_;
};

}  // namespace

bool asks_reading(const Node& node, const Language& language) {
  const Primitive& primitive = language[node.primitive];
  return primitive.op == Op::branch_on_test && language[primitive.sensor].reading.mask != 0;
}

std::optional<Program> regrouped(const Node& top, const Patterns& patterns,
                                 std::span<const PrimitiveId> conditionals, const Language& language,
                                 std::int64_t& steps_left) {
  if (steps_left <= 0) return std::nullopt;
  Regrouper regrouper(conditionals, language, steps_left);
  regrouper.collect(top, patterns);
  // Writing takes at most a step for each node.
  if (regrouper.least_nodes(patterns) >= top.size || steps_left < top.size) return std::nullopt;
  Program smaller;
  regrouper.write(patterns, smaller);
  return smaller;
}

}  // namespace gparcade
