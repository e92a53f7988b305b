#include "experiments/inspect/importance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "experiments/inspect/profile.hpp"
#include "experiments/statistics/sample.hpp"
#include "gp/program/facts.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

/// What a node asks, which for most nodes is their own primitive.
PrimitiveId asked_by(const Node& node, const Language& language) {
  const Primitive& primitive = language[node.primitive];
  return primitive.op == Op::branch_on_test ? primitive.sensor : node.primitive;
}

std::set<PrimitiveId> sensors_of(Tree program, const Language& language) {
  std::set<PrimitiveId> sensors;
  for (const Node& node : program)
    if (const PrimitiveId id = asked_by(node, language); language[id].is_sensor() || node.is(Op::recall))
      sensors.insert(id);
  return sensors;
}

/// Rewrites a program so that it never asks a sensor.
struct Blindfold {
  void write(const Node& node, Program& out) const {
    if (asked_by(node, language) == sensor) {
      if (is_branch(node, language)) return write(arm_of(node, answer(node).is(Op::always), language), out);
      return out.push_back(answer(node));
    }
    if (node.size == 1) return out.push_back(node);
    const std::size_t at = open(out, node.primitive);
    for (const Node& child : node.children()) write(child, out);
    close(out, at);
  }

  const Language& language;
  PrimitiveId sensor;
  std::function<Node(const Node& asker)> answer;
};

class Study {
 public:
  Study(Tree program, const Arena& arena, const std::vector<Seed>& seeds)
      : program_(program), arena_(arena), seeds_(seeds), scores_(scores_of(program)) {}

  double score() const { return mean_of(scores_); }

  SensorLoss without_boolean(PrimitiveId sensor) const {
    const auto held_at = [&](Op answer) {
      return without({arena_.language(), sensor, [&](const Node&) { return Node(id_of(answer)); }},
                     arena_.language()[id_of(answer)].name);
    };
    const SensorLoss no = held_at(Op::never), yes = held_at(Op::always);
    return yes.score > no.score ? yes : no;
  }

  /// With other parameters, a sensor has another mean.
  SensorLoss without_number(PrimitiveId sensor) {
    const Language& language = arena_.language();
    if (!profile_) profile_ = profile_of(program_, arena_, seeds_);
    std::map<std::string, Mean> means;
    for (std::size_t position = 0; position < program_.size(); ++position) {
      if (program_[position].primitive != sensor) continue;
      Mean& mean = means[label_of(program_[position], language)];
      mean.add(profile_->values[position].chosen);
      mean.add(profile_->values[position].others);
    }
    const auto constant = [&](const Node& asker) {
      return Node::literal(Op::constant,
                           static_cast<float>(means[label_of(asker, language)].value().value_or(0)));
    };
    return without(
        {language, sensor, constant},
        means.size() == 1 ? fmt::format("{:.4g}", means.begin()->second.value().value_or(0)) : "its means");
  }

 private:
  std::vector<double> scores_of(Tree program) const {
    std::vector<double> scores;
    scores.reserve(seeds_.size());
    for (const Outcome& outcome : arena_.score(arena_.compile(program), seeds_))
      scores.push_back(outcome.score);
    return scores;
  }

  SensorLoss without(const Blindfold& blindfold, std::string held_at) const {
    Program blind;
    blindfold.write(program_.front(), blind);
    const std::vector<double> scores = scores_of(blind);
    PairedDifference loss = paired_difference(scores_, scores);
    if (!arena_.has_chance) loss.ci95.reset();
    return {arena_.language()[blindfold.sensor].name, std::move(held_at), mean_of(scores), loss};
  }

  Tree program_;
  const Arena& arena_;
  const std::vector<Seed>& seeds_;
  std::vector<double> scores_;
  std::optional<Profile> profile_;
};

}  // namespace

Importance importance_of(Tree program, const Arena& arena, const std::vector<Seed>& seeds) {
  Study study(program, arena, seeds);
  Importance importance{study.score(), seeds.size()};
  for (const PrimitiveId sensor : sensors_of(program, arena.language()))
    importance.sensors.push_back(arena.language()[sensor].type == Type::boolean
                                     ? study.without_boolean(sensor)
                                     : study.without_number(sensor));
  std::ranges::stable_sort(importance.sensors, {}, &SensorLoss::score);
  return importance;
}

}  // namespace gparcade
