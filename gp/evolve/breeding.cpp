#include "gp/evolve/breeding.hpp"

#include <numeric>

#include "gp/support/hash_index.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

constexpr std::size_t children_per_task = 128;

/// One try at one child.
struct Draw {
  int child = 0;
  int attempt = 0;
  Program& scratch;
  Shelf& shelf;
};

/// Fills the population up to the recipe's size. Children are drawn in parallel and then accepted in index
/// order, so threads change nothing. `make` gives an empty tree to ask for another attempt.
template <class Make>
void fill(Population& population, const Recipe& recipe, std::size_t typical_nodes, Make make) {
  const bool unique = recipe.variation.unique;
  HashIndex seen(unique ? recipe.size : 0);
  for (int i = 0; unique && i < std::ssize(population); ++i)
    seen.first_with(hash_of(population[i].program), i);

  std::vector<int> wanted(recipe.size - population.size());
  std::iota(wanted.begin(), wanted.end(), population.size());
  population.members.resize(recipe.size);
  std::vector<Hash> hashes(unique ? recipe.size : 0);

  for (int attempt = 0; attempt < recipe.variation.attempts && !wanted.empty(); ++attempt) {
    const std::size_t first_shelf = population.shelves.size();
    for (std::size_t first = 0; first < wanted.size(); first += children_per_task)
      population.shelves.emplace_back(std::min(children_per_task, wanted.size() - first) * typical_nodes);
    parallel_chunks(wanted.size(), children_per_task, [&](std::size_t first, std::size_t last) {
      Program scratch;
      Shelf& shelf = population.shelves[first_shelf + first / children_per_task];
      for (const int child : std::span(wanted).subspan(first, last - first)) {
        scratch.clear();
        const Tree program = population.members[child].program = make(Draw{child, attempt, scratch, shelf});
        if (unique) hashes[child] = hash_of(program);
      }
    });
    std::erase_if(wanted, [&](int child) {
      return !population[child].program.empty() &&
             (!unique || seen.first_with(hashes[child], child) == child);
    });
  }
}

}  // namespace

Population first_generation(const Recipe& recipe, const Streams& streams, std::span<const Program> primers) {
  constexpr std::size_t typical_nodes = 16;
  Population population;
  for (const Program& primer : primers) {
    Random random = streams(Purpose::creation, static_cast<int>(population.size()));
    population.members.push_back({population.keep(recipe.layout.adopt(primer, random))});
  }
  fill(population, recipe, typical_nodes, [&](const Draw& draw) {
    Random random = streams(Purpose::creation, draw.child, draw.attempt);
    recipe.layout.create(recipe.creation, random, draw.scratch);
    return draw.shelf.keep(draw.scratch);
  });
  return population;
}

Population next_generation(const Population& parents, const Recipe& recipe, const Streams& streams) {
  Population children;
  for (const int survivor : recipe.selection.survivors(parents))
    children.members.push_back({children.keep(parents[survivor].program)});

  const Layout& layout = recipe.layout;
  const Selector selector = recipe.selection.selector(parents);
  fill(children, recipe, parents.total_nodes() / parents.size() + 1, [&](const Draw& draw) {
    Random random = streams(Purpose::breeding, draw.child, draw.attempt);
    const Tree parent = parents[selector(random)].program;
    const int branch = layout.draw_branch(random);
    const Tree part = layout.part(parent, branch);
    const Workshop shop{{layout.branch(branch).primitives, layout.limits, random, draw.scratch},
                        recipe.variation,
                        parents,
                        selector,
                        layout,
                        branch};
    if (std::optional<Edit> edit = recipe.variation.draw_operator(random)(part, shop)) {
      edit->position += part.data() - parent.data();
      const std::optional<Tree> child = apply(parent, *edit, layout.limits, draw.shelf);
      if (child && layout.admits(*child)) return *child;
    }
    return draw.attempt + 1 < recipe.variation.attempts ? Tree() : draw.shelf.keep(parent);
  });
  return children;
}

}  // namespace gparcade
