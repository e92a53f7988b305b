#include "experiments/inspect/shorten.hpp"

#include "experiments/inspect/regroup.hpp"
#include "gp/program/facts.hpp"
#include "gp/program/simplify.hpp"

namespace gparcade {
namespace {

/// Comparing arms is quadratic at worst, and regrouping exponential. After this many steps, the rest of the
/// program stays as it is.
constexpr std::int64_t most_steps = 3'000'000;

class Merger {
 public:
  /// It brings in no conditional that `original` lacks, so the result stays within its primitive set.
  Merger(Tree original, const Language& language) : language_(language), facts_(language) {
    for (const Node& node : original)
      if (asks_reading(node, language) && std::ranges::count(conditionals_, node.primitive) == 0)
        conditionals_.push_back(node.primitive);
  }

  Program merged(Tree program) {
    out_.clear();
    write(program.front());
    return out_;
  }

 private:
  void write(const Node& given, bool inside_group = false) {
    const Node* smallest = &given;
    find_stand_in(given, given, smallest);
    const Node& node = *smallest;
    if (language_[node.primitive].type != Type::action) return append(out_, node.tree());
    const bool in_group = asks_reading(node, language_);
    if (in_group && !inside_group)
      if (const auto smaller = regrouped(node, facts_.patterns(), conditionals_, language_, steps_left_))
        return append(out_, *smaller);
    const std::size_t at = open(out_, node.primitive);
    if (is_branch(node, language_)) {
      append(out_, {&node + 1, &arm_of(node, true, language_)});
      for (const bool holds : {true, false})
        facts_.assuming(condition_of(node, language_), holds,
                        [&] { write(arm_of(node, holds, language_), in_group); });
    } else {
      for (int slot = 0; const Node& child : node.children())
        facts_.within(node, slot++, [&] { write(child); });
    }
    close(out_, at);
  }

  /// Looks among the arms under `below` for the smallest that can do the job of `branch`.
  void find_stand_in(const Node& branch, const Node& below, const Node*& smallest) {
    if (!is_branch(below, language_) || steps_left_ < 0) return;
    for (const bool holds : {true, false}) {
      const Node& arm = arm_of(below, holds, language_);
      if (arm.size < smallest->size && agree(branch, arm)) smallest = &arm;
      find_stand_in(branch, arm, smallest);
    }
  }

  /// Whether two actions do the same in every situation that the facts allow.
  bool agree(const Node& a, const Node& b) {
    if (--steps_left_ < 0) return false;
    if (same(a.tree(), b.tree())) return true;
    if (is_branch(a, language_)) return arms_agree_with(a, b);
    if (is_branch(b, language_)) return arms_agree_with(b, a);
    if (a.primitive != b.primitive || a.is_literal()) return false;
    bool agreed = true;
    for (int slot = 0; agreed && slot < std::ssize(language_[a.primitive].slots); ++slot)
      facts_.within(a, slot, [&] { agreed = agree(a.child(slot), b.child(slot)); });
    return agreed;
  }

  bool arms_agree_with(const Node& branch, const Node& other) {
    const Condition condition = condition_of(branch, language_);
    if (const std::optional<bool> holds = facts_.settle(condition))
      return agree(arm_of(branch, *holds, language_), other);
    bool agreed = true;
    for (const bool holds : {true, false})
      if (agreed)
        facts_.assuming(condition, holds, [&] { agreed = agree(arm_of(branch, holds, language_), other); });
    return agreed;
  }

  const Language& language_;
  Facts facts_;
  Program out_;
  std::vector<PrimitiveId> conditionals_;
  std::int64_t steps_left_ = most_steps;
};

}  // namespace

Program shorten(Tree program, const Language& language) {
  Merger merger(program, language);
  Program shortest = simplify(program, language);
  for (;;) {
    Program next = simplify(merger.merged(shortest), language);
    if (next.size() == shortest.size()) return shortest;
    shortest = std::move(next);
  }
}

}  // namespace gparcade
