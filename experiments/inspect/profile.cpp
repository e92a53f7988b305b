#include "experiments/inspect/profile.hpp"

#include <fmt/format.h>

#include <limits>

#include "experiments/statistics/figures.hpp"
#include "gp/compile/controller.hpp"
#include "gp/program/facts.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

constexpr std::size_t most_parts = 32;

/// Notes the numbers of one decision.
class ValueTally {
 public:
  ValueTally(Tree program, const Language& language, const Controller& controller, Profile& profile)
      : program_(program), language_(language), controller_(controller), profile_(profile) {
    const std::span<const float> ratings = controller.ratings();
    if (!ratings.empty()) {
      winner_ = std::ranges::max_element(ratings) - ratings.begin();
      ++profile.rated;
      if (std::ranges::count(ratings, ratings[winner_]) > 1) ++profile.tied;
    }
    for (const int position : controller.trace())
      if (const Node& node = program[position]; !is_number(node) && !(node.is(Op::rate) && ratings.empty()))
        note_arguments(node, true);
  }

 private:
  bool is_number(const Node& node) const { return language_[node.primitive].type == Type::number; }
  std::span<const float> values_of(const Node& node) const {
    return controller_.values(static_cast<int>(&node - program_.data()));
  }
  float chosen(const Node& node) const {
    const std::span<const float> values = values_of(node);
    return values.empty() ? 0 : values[values.size() > 1 ? winner_ : 0];
  }

  bool passes_on(const Node& node, int slot) const {
    if (node.is(Op::minimum) || node.is(Op::maximum)) return chosen(node.child(slot)) == chosen(node);
    return !node.is(Op::select) || slot < 2 ||
           (chosen(node.child(0)) <= chosen(node.child(1))) == (slot == 2);
  }

  void note_arguments(const Node& node, bool used) {
    for (int slot = 0; const Node& child : node.children()) {
      if (is_number(child)) note(child, used && passes_on(node, slot));
      ++slot;
    }
  }

  void note(const Node& node, bool used) {
    const std::span<const float> values = values_of(node);
    NodeValues& noted = profile_.values[&node - program_.data()];
    for (std::size_t i = 0; i < values.size(); ++i)
      (values.size() == 1 || i == winner_ ? noted.chosen : noted.others).add({values[i], 1});
    if (used) ++noted.used;
    note_arguments(node, used);
  }

  Tree program_;
  const Language& language_;
  const Controller& controller_;
  Profile& profile_;
  std::size_t winner_ = 0;
};

Profile traced(const Code& code, Tree program, const Arena& arena, std::span<const Seed> seeds,
               std::int64_t decisions) {
  Profile profile(program.size());
  for (const Seed seed : seeds) {
    if (profile.decisions >= decisions) break;
    Controller controller(code);
    const auto decide = [&](Moment& now) {
      const Action action = controller(now);
      for (const int position : controller.trace()) ++profile.runs[position];
      const ValueTally tally(program, arena.language(), controller, profile);
      ++profile.decisions;
      return action;
    };
    const std::unique_ptr<Session> session = arena.begin(seed);
    for (bool goes_on = true; goes_on && profile.decisions < decisions;) goes_on = session->step_with(decide);
    ++profile.episodes;
  }
  return profile;
}

class Dropper {
 public:
  Dropper(Tree program, const Language& language, const Profile& profile)
      : root_(program.data()), language_(language), profile_(profile) {}

  void write(const Node& node, Program& out) const {
    if (node.size == 1 || !ran(node)) return append(out, node.tree());
    if (const Node* only = only_part_that_ran(node)) return write(*only, out);
    const bool loses_last = node.is(Op::sequence3) && !ran(node.child(2));
    const std::size_t at = open(out, loses_last ? id_of(Op::sequence2) : node.primitive);
    for (const Node& child : node.children())
      if (ran(child) || !loses_last) write(ran(child) ? child : stand_in_for(child, node), out);
    close(out, at);
  }

 private:
  bool ran(const Node& node) const { return profile_.runs[&node - root_] > 0; }

  bool is_action(const Node& node) const { return language_[node.primitive].type == Type::action; }
  bool chooses(const Node& node) const { return language_[node.primitive].op == Op::choose; }

  /// A game's own control keeps all its arms, so the smallest of them takes the place of one that never ran.
  const Node& stand_in_for(const Node& unused, const Node& parent) const {
    const Node* smallest = &unused;
    for (const Node& arm : parent.children())
      if (chooses(parent) && is_action(arm) && arm.size < smallest->size) smallest = &arm;
    return *smallest;
  }

  const Node* only_part_that_ran(const Node& node) const {
    if (chooses(node)) {
      std::vector<const Node*> arms;
      for (const Node& arm : node.children())
        if (is_action(arm) && ran(arm)) arms.push_back(&arm);
      return arms.size() == 1 ? arms.front() : nullptr;
    }
    if (is_branch(node, language_)) {
      const Node &yes = arm_of(node, true, language_), &no = yes.next_sibling();
      return !ran(no) ? &yes : !ran(yes) ? &no : nullptr;
    }
    const bool in_turn =
        node.is(Op::sequence2) || node.is(Op::sequence3) || node.is(Op::both) || node.is(Op::either);
    return in_turn && !ran(node.child(1)) ? &node.child(0) : nullptr;
  }

  const Node* root_;
  const Language& language_;
  const Profile& profile_;
};

}  // namespace

void Profile::add(const Profile& more) {
  for (std::size_t position = 0; position < runs.size(); ++position) {
    runs[position] += more.runs[position];
    values[position].chosen.add(more.values[position].chosen);
    values[position].others.add(more.values[position].others);
    values[position].used += more.values[position].used;
  }
  decisions += more.decisions;
  rated += more.rated;
  tied += more.tied;
  episodes += more.episodes;
}

std::int64_t Profile::uses(std::size_t position) const {
  return values[position].chosen.count > 0 ? values[position].used : runs[position];
}

double Profile::share(std::size_t position) const {
  return static_cast<double>(uses(position)) / static_cast<double>(std::max<std::int64_t>(decisions, 1));
}

std::string Profile::describe(std::size_t position) const {
  return uses(position) == 0 ? "never" : fmt::format("{} ({})", uses(position), percent(share(position)));
}

std::string Profile::describe_values(std::size_t position) const {
  const std::optional<double> chosen = values[position].chosen.value(),
                              others = values[position].others.value();
  if (!chosen) return "";
  return others ? fmt::format("{:.4g} vs {:.4g}", *chosen, *others) : fmt::format("{:.4g}", *chosen);
}

std::string Profile::values_legend() const {
  if (std::ranges::none_of(values, [](const NodeValues& node) { return node.chosen.count > 0; })) return "";
  return fmt::format(
      "A number shows its mean{}. It is used unless a min, max or if-less-or-equal passes it over.",
      rated > 0 ? " for the candidate that was played, vs the mean for the others" : "");
}

int Profile::unused_nodes() const { return static_cast<int>(std::ranges::count(runs, 0)); }

Profile profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds) {
  const auto code = compile_code(program, arena.language(), Tracing::on);
  // The same parts on any threads, since the order of a sum changes its last digits.
  const std::size_t count = arena.thread_safe ? most_parts : 1;
  const std::size_t grain = std::max<std::size_t>((seeds.size() + count - 1) / count, 1);
  std::vector<Profile> parts(count, Profile(program.size()));
  parallel_chunks(seeds.size(), grain, [&](std::size_t first, std::size_t last) {
    parts[first / grain] = traced(*code, program, arena, seeds.subspan(first, last - first),
                                  std::numeric_limits<std::int64_t>::max());
  });
  Profile total(program.size());
  for (const Profile& part : parts) total.add(part);
  return total;
}

Profile brief_profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds,
                         std::int64_t decisions) {
  return traced(*compile_code(program, arena.language(), Tracing::on), program, arena, seeds, decisions);
}

Program drop_unused(Tree program, const Language& language, const Profile& profile) {
  Program used;
  Dropper(program, language, profile).write(program.front(), used);
  return used;
}

}  // namespace gparcade
