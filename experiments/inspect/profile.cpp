#include "experiments/inspect/profile.hpp"

#include <fmt/core.h>

#include <limits>
#include <mutex>

#include "gp/compile/controller.hpp"
#include "gp/program/facts.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

Profile traced(const Code& code, std::size_t nodes, const Arena& arena, std::span<const Seed> seeds,
               std::int64_t decisions) {
  Profile profile{std::vector<std::int64_t>(nodes)};
  for (const Seed seed : seeds) {
    if (profile.decisions >= decisions) break;
    Controller controller(code);
    const auto decide = [&](Moment& now) {
      const Action action = controller(now);
      for (const int position : controller.trace()) ++profile.runs[position];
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
      if (!loses_last || ran(child)) write(child, out);
    close(out, at);
  }

 private:
  bool ran(const Node& node) const { return profile_.runs[&node - root_] > 0; }

  const Node* only_part_that_ran(const Node& node) const {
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

double Profile::share(std::size_t position) const {
  return static_cast<double>(runs[position]) / static_cast<double>(std::max<std::int64_t>(decisions, 1));
}

std::string Profile::describe(std::size_t position) const {
  if (runs[position] == 0) return "never";
  const double percent = 100 * share(position);
  return percent < 0.1 ? fmt::format("{} (<0.1%)", runs[position])
                       : fmt::format("{} ({:.1f}%)", runs[position], percent);
}

int Profile::unused_nodes() const { return static_cast<int>(std::ranges::count(runs, 0)); }

Profile profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds) {
  const auto code = compile_code(program, arena.language(), Tracing::on);
  Profile total{std::vector<std::int64_t>(program.size())};
  std::mutex adding;
  parallel_chunks(seeds.size(), 8, [&](std::size_t first, std::size_t last) {
    const Profile part = traced(*code, program.size(), arena, seeds.subspan(first, last - first),
                                std::numeric_limits<std::int64_t>::max());
    const std::scoped_lock lock(adding);
    for (std::size_t position = 0; position < program.size(); ++position)
      total.runs[position] += part.runs[position];
    total.decisions += part.decisions;
    total.episodes += part.episodes;
  });
  return total;
}

Profile brief_profile_of(Tree program, const Arena& arena, std::span<const Seed> seeds,
                         std::int64_t decisions) {
  return traced(*compile_code(program, arena.language(), Tracing::on), program.size(), arena, seeds,
                decisions);
}

Program drop_unused(Tree program, const Language& language, const Profile& profile) {
  Program used;
  Dropper(program, language, profile).write(program.front(), used);
  return used;
}

}  // namespace gparcade
