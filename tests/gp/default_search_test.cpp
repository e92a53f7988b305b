#include <numeric>
#include <set>

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/evolve/evolution.hpp"
#include "gp/evolve/selection/portfolio.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

Lab racing_lab(const std::string& islands) {
  return {open_game(entry_of<Counting>()),
          {{"selection.method", "portfolio"},
           {"evaluation.episodes", "auto"},
           {"population.size", "auto"},
           {"population.max_nodes", "auto"},
           {"islands.topology", "leader"},
           {"islands.count", islands}}};
}

/// Islands that have had this best fitness for so many generations, at so many ticks each.
std::vector<Bulletin> after_plateaus(const Migration& migration, const std::vector<double>& fitness,
                                     int generations, double leader_gains = 0) {
  std::vector<Bulletin> bulletins(fitness.size());
  for (int generation = 0; generation < generations; ++generation) {
    for (int i = 0; i < std::ssize(bulletins); ++i) {
      bulletins[i] = {
          .island = i, .ticks_simulated = i == 0 ? 1000 : 100 * i * i, .career = bulletins[i].career};
      migration.patience.note_generation(bulletins[i].career,
                                         fitness[i] + (i == 0 ? leader_gains * generation : 0), false);
    }
    migration.decide_fates(bulletins, generation);
  }
  return bulletins;
}

}  // namespace

TEST_CASE("successive halving keeps the better half, and the last generation's best") {
  std::vector<Halving::Runner> runners(40);
  for (int i = 0; i < 40; ++i) runners[i] = {.member = i, .fitness = static_cast<double>(i % 20)};
  const Halving halving{.rounds = 3, .seeded = 2};
  halving.thin(runners, 0);
  CHECK(runners.size() == 20);
  halving.thin(runners, 1);
  std::set<int> left;
  for (const Halving::Runner& runner : runners) left.insert(runner.member);
  CHECK(left == std::set{0, 1, 16, 17, 18, 19, 36, 37, 38, 39});
  halving.thin(runners, 3);
  CHECK(runners.empty());
}

TEST_CASE("a raced program's fitness is the mean of the episodes that it played") {
  const Lab lab = racing_lab("1");
  const Population population = first_generation(lab.plan.breeding, {});
  const GenerationEpisodes episodes = lab.plan.evaluation.of_generation(*lab.arena, 0);
  const Cohort cohort{.members = population.members, .halving = {.rounds = 3}};
  const std::vector<Merit> merits = assess({&cohort, 1}, episodes, lab.plan.criteria).front().merits;
  std::set<int> rounds;
  for (std::size_t i = 0; i < merits.size(); ++i) {
    const int played = 1 << merits[i].round;
    double sum = 0;
    for (const Outcome& outcome : lab.arena->score(lab.arena->compile(population[i].program),
                                                   episode_seeds(Use::training, lab.plan.seed, played)))
      sum += outcome.fitness;
    CHECK(merits[i].fitness == Approx(sum / played));
    rounds.insert(merits[i].round);
  }
  CHECK(rounds == std::set{0, 1, 2, 3});
}

TEST_CASE(
    "the portfolio counts programs that behave alike once, and keeps the best of each length of episode") {
  const Lab lab = racing_lab("1");
  Population population;
  const Tree program = population.keep(parsed("zero", *lab.arena));
  for (int i = 0; i < 40; ++i) {
    const auto fitness = static_cast<float>(std::min(i, 30));
    population.members.push_back(
        {program, 0, {.fitness = fitness, .ticks = i < 3 ? 900.0F : 10.0F, .cases = {fitness}}});
  }
  CHECK(Portfolio().survivors(population) == std::vector{39, 29, 28, 27, 2});
  const std::vector<double> shares = lab.shares(population);
  CHECK(std::accumulate(shares.begin() + 30, shares.begin() + 39, 0.0) == 0);
  CHECK(shares[2] > 1.0 / 6 - 0.02);
  CHECK(shares[39] > 0.5);
}

TEST_CASE("a stalled island follows a leader that improves, and else starts afresh") {
  const Lab lab = racing_lab("3");
  const Migration& migration = lab.plan.migration;
  CHECK(after_plateaus(migration, {9, 5, 5}, 10)[1].fate == Fate::go_on);

  const std::vector<Bulletin> stalled = after_plateaus(migration, {9, 5, 5}, 20);
  CHECK(stalled[0].fate == Fate::go_on);
  CHECK(stalled[1].fate == Fate::restart_larger);
  CHECK(stalled[2].fate == Fate::restart);
  CHECK(stalled[0].career.effort < 0);

  const std::vector<Bulletin> led = after_plateaus(migration, {9, 5, 5}, 20, 1);
  CHECK(led[1].adopts_from == 0);
  CHECK(led[1].fate == Fate::go_on);
}

TEST_CASE("programs start small, and may grow as their island ages") {
  const Lab lab = racing_lab("1");
  const Architecture& architecture = lab.plan.breeding.architecture;
  const Population first = first_generation(lab.plan.breeding, {});
  for (const Individual& member : first.members) CHECK(member.program.size() <= 25);
  CHECK(architecture.limits_at(100).max_nodes == 105);
  CHECK(architecture.limits_at(1'000'000).max_nodes == 500);
}

TEST_CASE("a part of the search that a config tunes is the textbook's") {
  const auto completed = [](Keys keys, const std::string& key) {
    Value config = *settings_of(keys).given("");
    complete_tuned_parts(config);
    return config.find(key) != nullptr ? shown(*config.find(key)) : "its own";
  };
  CHECK(completed({{"selection.size", "3"}}, "selection.method") == "tournament");
  CHECK(completed({{"selection.method", "lexicase"}}, "evaluation.episodes") == "4");
  CHECK(completed({{"selection.method", "Portfolio"}}, "evaluation.episodes") == "its own");
  CHECK(completed({{"variation.copy", "1"}}, "variation.term") == "0");
  CHECK(completed({{"variation.tune", "1"}}, "variation.term") == "its own");
  CHECK(completed({{"islands.interval", "5"}}, "islands.restart_after") == "null");
  CHECK(completed({{"islands.count", "5"}, {"islands.restart_after", "auto"}}, "islands.topology") ==
        "its own");
  CHECK(completed({{"population.init", "full"}}, "population.max_nodes") == "300");
}

}  // namespace gparcade::test
