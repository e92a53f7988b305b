#include "gp/evolve/breeding/breeding.hpp"

#include <numeric>
#include <utility>

#include "gp/evolve/breeding/mating.hpp"
#include "gp/evolve/breeding/offspring.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/hash_index.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {

namespace {

constexpr std::size_t children_per_task = 64;

/// Fills a population up to a size. Children are drawn in parallel and then taken in index
/// order, so threads change nothing. `draw(places, attempt, offspring)` adds a child for each place.
template <class Draw>
class Filler {
 public:
  Filler(Population& population, int size, const Variation& variation, Draw draw)
      : population_(population),
        variation_(variation),
        draw_(draw),
        seen_(variation_.unique ? size : 0),
        vacant_(size - population.size()) {
    for (int i = 0; variation_.unique && i < std::ssize(population); ++i)
      seen_.first_with(hash_of(population[i].program), i);
    std::iota(vacant_.begin(), vacant_.end(), population.size());
    population.members.resize(size);
  }

  void fill() {
    const std::size_t wave = children_per_task * tasks_in_a_wave();
    for (int attempt = 0; !vacant_.empty(); ++attempt) {
      const std::vector<int> places = std::exchange(vacant_, {});
      for (std::size_t first = 0; first < places.size(); first += wave)
        fill(std::span(places).subspan(first, std::min(wave, places.size() - first)), attempt);
    }
  }

 private:
  void fill(std::span<const int> places, int attempt) {
    throw_if_cancelled();
    const std::size_t tasks = (places.size() - 1) / children_per_task + 1;
    offspring_.resize(std::max(offspring_.size(), tasks));
    parallel_chunks(places.size(), children_per_task, [&](std::size_t first, std::size_t last) {
      Offspring& offspring = offspring_[first / children_per_task];
      offspring.clear();
      draw_(places.subspan(first, last - first), attempt, offspring);
      if (!variation_.unique) return;
      for (Offspring::Child& child : offspring.children)
        seen_.expect(child.hash = hash_of(offspring.program_of(child)));
    });

    for (Offspring& offspring : std::span(offspring_).first(tasks)) {
      for (Offspring::Child& child : offspring.children) {
        child.taken = attempt + 1 == variation_.attempts || (child.nodes > 0 && is_new(child));
        if (!child.taken) vacant_.push_back(child.place);
      }
    }

    const std::size_t first_block = population_.blocks.size();
    population_.blocks.resize(first_block + tasks);
    parallel_for(tasks, [&](std::size_t task) {
      offspring_[task].move_in(population_.members, population_.blocks[first_block + task]);
    });
  }

  bool is_new(const Offspring::Child& child) {
    return !variation_.unique || seen_.first_with(child.hash, child.place) == child.place;
  }

  Population& population_;
  const Variation& variation_;
  Draw draw_;
  HashIndex seen_;
  std::vector<int> vacant_;
  std::vector<Offspring> offspring_;
};

}  // namespace

Population first_generation(const BreedingSettings& breeding, const Streams& streams,
                            std::span<const Program> seed_programs, int doublings) {
  Population population;
  for (const Program& seed_program : seed_programs) {
    Random random = streams(Purpose::creation, static_cast<int>(population.size()));
    population.members.push_back({population.keep(breeding.architecture.adopt(seed_program, random))});
  }
  Filler(population, breeding.size_after(doublings), breeding.variation,
         [&](std::span<const int> places, int attempt, Offspring& offspring) {
           Program program;
           for (const int place : places) {
             Random random = streams(Purpose::creation, place, attempt);
             program.clear();
             breeding.architecture.create(breeding.creation, random, program);
             offspring.add(place, [&](Program& nodes) { append(nodes, program); });
           }
         })
      .fill();
  return population;
}

Population next_generation(const Population& parents, const BreedingSettings& breeding,
                           const Streams& streams, std::vector<Birth>* births, int age, int doublings) {
  const int size = breeding.size_after(doublings);
  if (births != nullptr) births->assign(size, {});
  Population children;
  for (const int survivor : breeding.selection.survivors(parents))
    children.members.push_back({children.keep(parents[survivor].program)});

  const Selector selector = breeding.selection.selector(parents);
  const Limits limits = breeding.architecture.limits_at(age);
  Filler(children, size, breeding.variation,
         [&](std::span<const int> places, int attempt, Offspring& offspring) {
           // A large population is not in the cache, so all parents are chosen first, and fetched ahead of
           // need.
           std::vector<Mating> matings;
           matings.reserve(places.size());
           for (const int place : places)
             matings.emplace_back(streams(Purpose::breeding, place, attempt), breeding, parents, selector);

           Program scratch;
           for (std::size_t i = 0; i < places.size(); ++i) {
             if (i + 2 < places.size()) matings[i + 2].fetch_programs();
             offspring.add(places[i], [&](Program& nodes) {
               const bool varied = matings[i].vary(limits, scratch, nodes);
               if (!varied && attempt + 1 == breeding.variation.attempts) append(nodes, matings[i].parent());
               // The last try at a place is the one that fills it.
               if (births != nullptr) (*births)[places[i]] = varied ? matings[i].birth() : Birth();
             });
           }
         })
      .fill();
  return children;
}

}  // namespace gparcade
