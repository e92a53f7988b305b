#include "gp/evolve/plan.hpp"

#include <fmt/format.h>

#include "gp/program/reader.hpp"
#include "gp/support/overlay.hpp"

namespace gparcade {
namespace {

std::vector<BreedingSettings> read_variants(Settings& settings, const Language& language,
                                            const Criteria& criteria, const MethodRegistry& methods,
                                            int islands) {
  const Value& list = settings.structure(
      "islands.variants", "a list of maps",
      "islands take these in turn; each changes keys of primitives, population, selection or variation");
  if (list.kind != Value::Kind::list && list.kind != Value::Kind::null)
    settings.reject("islands.variants", "expected a list of maps");
  std::vector<BreedingSettings> variants;
  Value in_use{.kind = Value::Kind::list};
  for (const Value& changes : list.items) {
    if (changes.kind != Value::Kind::map)
      throw InputError(changes.place, "islands.variants: expected a map of keys");
    Value config{.kind = Value::Kind::map, .place = changes.place};
    for (const auto section : {"primitives", "population", "selection", "variation"})
      if (const Value* shared = settings.given(section)) config.set(section, *shared);
    config.erase("population.prime");
    overlay(config, changes);
    Settings variant(config);
    variants.emplace_back(variant, language, criteria, methods);
    variant.reject_unknown_keys();
    if (std::ssize(variants) <= islands) in_use.items.push_back(variant.effective());
    // The run's own keys act only through those of its islands.
    if (variants.size() == 1)
      for (const KeyHelp& read : variant.keys())
        settings.without_effect({read.key}, "on any island of islands.variants");
  }
  settings.amounts_to("islands.variants", std::move(in_use));
  return variants;
}

std::vector<Program> read_seed_programs(Settings& settings, const Plan& plan, const Language& language) {
  std::vector<Program> programs;
  for (const TextFile& file :
       settings.files("population.prime", "champion.gp",
                      ".gp files or run folders, whose programs join each island's first generation")) {
    const Program& program = programs.emplace_back(read_program(file, language));
    for (int island = 0; island < std::max<int>(1, std::ssize(plan.variants)); ++island) {
      const BreedingSettings& breeding = plan.breeding_of(island);
      if (std::ssize(programs) > breeding.size)
        settings.reject("population.prime", "there are more than an island holds");
      if (!breeding.architecture.has_room_for(program))
        settings.reject(
            "population.prime",
            fmt::format("{} has {} nodes and depth {}, so raise population.max_nodes or max_depth", file.name,
                        program.size(), depth_of(program)));
    }
  }
  return programs;
}

}  // namespace

std::size_t Plan::first_programs() const {
  std::size_t programs = 0;
  for (int island = 0; island < migration.count; ++island) programs += breeding_of(island).size;
  return programs;
}

bool Plan::grows() const {
  return !migration.patience.is_endless() &&
         (variants.empty() ? breeding.grows : std::ranges::any_of(variants, &BreedingSettings::grows));
}

Plan::Plan(Settings& settings, const Arena& arena, const MethodRegistry& methods)
    : seed(settings.large_integer("seed", 1, "every random choice of a run follows from it")),
      criteria(settings, arena.manual),
      breeding(settings, arena.language(), criteria, methods),
      migration(settings.section("islands")),
      variants(read_variants(settings, arena.language(), criteria, methods, migration.count)),
      seed_programs(read_seed_programs(settings, *this, arena.language())),
      evaluation(settings.section("evaluation"), seed),
      stop(settings.section("stop"), arena.perfect_score) {
  // Migrants carry their merits, so what one island's selection needs, all keep.
  SelectionNeeds needs = fitness_alone;
  for (const BreedingSettings& of_island : variants.empty() ? std::span(&breeding, 1) : std::span(variants)) {
    const SelectionNeeds& own = of_island.selection.needs();
    if (evaluation.halves && !own.rounds)
      settings.reject("evaluation.episodes",
                      "auto needs the selection method portfolio on every island; give a number");
    needs = {needs.cases || own.cases, needs.objectives || own.objectives,
             needs.behaviours || own.behaviours};
  }
  criteria.provide(needs);
  if (!needs.objectives)
    settings.without_effect({"objectives"}, "on the search unless selection.method is nsga2");
  if (!needs.behaviours)
    settings.without_effect({"behaviours"}, "on the search unless selection.method is map-elites");
}

}  // namespace gparcade
