#include "gp/evolve/selection/lexicase.hpp"

#include <cmath>
#include <map>
#include <numeric>

#include "gp/evolve/selection/by_fitness.hpp"

namespace gparcade {
namespace {

float median(std::vector<float> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// Takes the episodes in a random order, and in each keeps only those who are within its epsilon of the best.
class Sieve {
 public:
  Sieve(const Population& population, bool prefer_smaller, std::optional<double> epsilon)
      : episodes_(population[0].merit.cases.size()) {
    form_groups(population, prefer_smaller);
    std::vector<int> everyone(groups_.size());
    std::iota(everyone.begin(), everyone.end(), 0);
    for (std::size_t index = 0; Episode & episode : episodes_) {
      for (const std::vector<int>& group : groups_)
        episode.fitness.push_back(population[group[0]].merit.cases[index]);
      episode.epsilon = epsilon ? static_cast<float>(*epsilon) : median_deviation(population, index);
      episode.leaders = everyone;
      episode.sift(episode.leaders);
      ++index;
    }
  }

  int operator()(Random& random) const {
    std::vector<int> order(episodes_.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<int> left = episodes_[order[0]].leaders;
    for (std::size_t i = 1; i < order.size() && left.size() > 1; ++i) episodes_[order[i]].sift(left);
    return random.pick(groups_[random.pick(left)]);
  }

 private:
  struct Episode {
    std::vector<float> fitness;  ///< Of each group.
    float epsilon = 0;
    std::vector<int> leaders;  ///< The groups that stay in where this episode comes first.

    void sift(std::vector<int>& groups) const {
      float best = fitness[groups[0]];
      for (const int group : groups) best = std::max(best, fitness[group]);
      std::erase_if(groups, [&](int group) { return fitness[group] < best - epsilon; });
    }
  };

  /// Programs with equal results stay in or drop out together, so each such group is sifted once.
  void form_groups(const Population& population, bool only_smallest) {
    std::map<Hash, std::size_t> group_of;
    for (int index = 0; const Individual& member : population.members) {
      const auto [known, is_new] = group_of.try_emplace(hash_of(member.merit.cases), groups_.size());
      std::vector<int>& group = is_new ? groups_.emplace_back() : groups_[known->second];
      const std::size_t nodes = member.program.size();
      const std::size_t to_beat = only_smallest && !is_new ? population[group[0]].program.size() : nodes;
      if (nodes < to_beat) group.clear();
      if (nodes <= to_beat) group.push_back(index);
      ++index;
    }
  }

  static float median_deviation(const Population& population, std::size_t episode) {
    std::vector<float> values;
    values.reserve(population.size());
    for (const Individual& member : population.members) values.push_back(member.merit.cases[episode]);
    const float centre = median(values);
    for (float& value : values) value = std::abs(value - centre);
    return median(values);
  }

  std::vector<Episode> episodes_;
  std::vector<std::vector<int>> groups_;
};

}  // namespace

Selector lexicase_selector(const Population& population, bool prefer_smaller, std::optional<double> epsilon) {
  return Sieve(population, prefer_smaller, epsilon);
}

Lexicase::Lexicase(Settings& keys) : prefer_smaller(prefers_smaller(keys)) {}

EpsilonLexicase::EpsilonLexicase(Settings& keys) : Lexicase(keys) {
  epsilon = keys.optional_number("epsilon", {0, 1e30},
                                 "epsilon-lexicase: how far below an episode's best a program stays in; null "
                                 "is the episode's median absolute deviation");
}

Selector Lexicase::selector(const Population& population) const {
  return lexicase_selector(population, prefer_smaller, epsilon);
}

}  // namespace gparcade
