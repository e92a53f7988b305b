#include "gp/evolve/packing.hpp"

#include <cmath>
#include <limits>

#include "gp/program/well_formed.hpp"
#include "gp/support/byte_archive.hpp"

namespace gparcade {

// These functions define the checkpoint's format: a change here needs a new format number and a migration.

void serialize(ByteArchive auto& archive, Merit& merit) {
  archive(merit.fitness, merit.score, merit.behaviour, merit.cases);
  if (has_format(archive, 2)) archive(merit.objectives);
  if (has_format(archive, 3)) archive(merit.ticks, merit.round);
}

void serialize(ByteArchive auto& archive, Career& career) {
  archive(career.record, career.stalled);
  if (has_format(archive, 3))
    archive(career.age, career.first_fitness, career.trend, career.trailed, career.led, career.gap,
            career.is_scout, career.has_adopted, career.effort);
}

static void save_individual(ByteWriter& archive, const Individual& one) {
  archive(cereal::make_size_tag(cereal::size_type{one.program.size()}),
          cereal::binary_data(one.program.data(), one.program.size_bytes()), one.fingerprint, one.merit);
}

void save(ByteWriter& archive, const OwnedIndividual& one) {
  save_individual(archive, {one.program, one.fingerprint, one.merit});
}

void load(ByteReader& archive, OwnedIndividual& one) {
  cereal::size_type nodes = 0;
  archive(cereal::make_size_tag(nodes));
  one.program.resize(nodes);
  archive(cereal::binary_data(one.program.data(), nodes * sizeof(Node)), one.fingerprint, one.merit);
}

void save(ByteWriter& archive, const Champion& one) {
  archive(static_cast<const OwnedIndividual&>(one), one.generation, one.island);
}

void load(ByteReader& archive, Champion& one) {
  archive(static_cast<OwnedIndividual&>(one), one.generation, one.island);
}

void serialize(ByteArchive auto& archive, History& history) {
  archive(history.generations, history.individuals, history.ticks_simulated, history.champion, history.stage,
          history.stage_began);
  if (has_format(archive, 2)) archive(history.hall_of_fame);
}

/// All but the population, which follows member by member.
void serialize(ByteArchive auto& archive, Island& island) {
  archive(island.index, island.stage, island.racing_bar, island.career);
  if (has_format(archive, 3)) archive(island.doublings, island.gives_up);
}

void serialize(ByteArchive auto& archive, OperatorTally& tally) { archive(tally.children, tally.better); }

void serialize(ByteArchive auto& archive, Bulletin& news) {
  archive(news.island, news.leader, news.mean_fitness, news.mean_nodes, news.diversity, news.individuals,
          news.ticks_simulated, news.ticks_stepped, news.restarted, news.emigrants, news.operators,
          news.career);
}

std::string pack(const std::vector<Bulletin>& bulletins) { return to_bytes(bulletins); }
std::string pack(const History& history) { return to_bytes(history); }

std::string pack(const Island& island) {
  ByteWriter writer;
  writer.bytes.reserve(island.population.total_nodes() * sizeof(Node) + island.population.size() * 64);
  writer(island);
  for (const Individual& member : island.population.members) save_individual(writer, member);
  return std::move(writer.bytes);
}

std::vector<Bulletin> unpack_bulletins(std::string_view bytes) {
  std::vector<Bulletin> bulletins;
  ByteReader{bytes}(bulletins);
  return bulletins;
}

/// Whether each is a count that can go on growing.
template <class... Count>
static bool all_counts(Count... count) {
  return ((count >= 0 && count <= std::numeric_limits<Count>::max() / 2) && ...);
}

Unpacker::Unpacker(const std::vector<std::string>& names, std::uint32_t format, const Evolution& evolution)
    : format_(format),
      arena_(evolution.arena),
      criteria_(evolution.plan.criteria),
      patience_(evolution.plan.migration.patience) {
  const Language& language = arena_.language();
  for (const std::string& name : names) {
    const auto found = std::ranges::find(language.primitives(), lower_case(name), &Primitive::name);
    ids_.emplace_back();
    if (found != language.primitives().end()) ids_.back() = found - language.primitives().begin();
    renumbered_ = renumbered_ || ids_.back() != ids_.size() - 1;
  }
}

void Unpacker::restore(OwnedIndividual& individual) const {
  for (Node& node : individual.program) {
    if (node.primitive >= ids_.size() || !ids_[node.primitive])
      throw std::runtime_error("a program uses a primitive that this game lacks");
    node.primitive = *ids_[node.primitive];
  }
  const auto finite = [](double number) { return std::isfinite(number); };
  Merit& merit = individual.merit;
  if (!well_formed(individual.program, arena_.language()) || !finite(merit.fitness) || !finite(merit.score) ||
      !finite(merit.ticks) || !all_counts(merit.round) || !std::ranges::all_of(merit.behaviour, finite) ||
      !std::ranges::all_of(merit.cases, finite))
    throw std::runtime_error("a program is malformed");

  // A fingerprint holds ids, which differ between releases.
  if (renumbered_)
    individual.fingerprint =
        criteria_.fingerprint(arena_.compile(individual.program).fingerprint, individual.program);
  if (format_ == 1 && criteria_.keeps_objectives())
    merit.objectives = {merit.fitness, -static_cast<double>(individual.program.size())};
  if (merit.objectives.size() != (criteria_.keeps_objectives() ? criteria_.objectives.size() : 0) ||
      !std::ranges::all_of(merit.objectives, finite))
    throw std::runtime_error("a program's objectives are malformed");
}

History unpack_counts(std::string_view bytes, std::uint32_t format) {
  History history;
  ByteReader reader(bytes);
  reader.format = format;
  reader(history);
  if (history.generations < 1 ||
      !all_counts(history.generations, history.individuals, history.ticks_simulated, history.stage,
                  history.stage_began, history.champion.generation))
    throw std::runtime_error("its counts are malformed");
  return history;
}

History Unpacker::history(std::string_view bytes) const {
  History history = unpack_counts(bytes, format_);
  restore(history.champion);
  for (Champion& famous : history.hall_of_fame) restore(famous);
  if (history.hall_of_fame.empty()) history.hall_of_fame = {history.champion};
  return history;
}

Island Unpacker::island(std::string_view bytes) const {
  ByteReader reader(bytes);
  reader.format = format_;
  Island island;
  reader(island);
  if (format_ < 3) island.gives_up = patience_.has_stalled(island.career);
  if (!all_counts(island.doublings, island.career.led, island.career.stalled, island.career.age,
                  island.career.trailed, std::int64_t{island.career.effort} + 8,
                  8 - std::int64_t{island.career.effort}))
    throw std::runtime_error("its counts are malformed");
  Population& population = island.population;

  for (OwnedIndividual member; !reader.rest.empty();) {
    reader(member);
    restore(member);
    population.members.push_back({population.keep(member.program), member.fingerprint, member.merit});
  }
  return island;
}

}  // namespace gparcade
