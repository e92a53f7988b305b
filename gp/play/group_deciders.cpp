#include "gp/play/group_deciders.hpp"

#include <bit>

namespace gparcade {
namespace {

using Kind = Instruction::Kind;

/// The jumps of a few programs can be predicted.
constexpr std::size_t least_for_blind_steps = 8;

Hash intent_of(const Instruction& step, const Execution& run) {
  if (step.kind == Kind::rate) return Hash{1} << 32 | static_cast<std::uint32_t>(run.candidate);
  if (step.kind != Kind::act) return static_cast<std::uint32_t>(step.operand);
  Hash intent = static_cast<Hash>(run.elapsed) << 16 | step.primitive;
  for (const float argument :
       std::span(run.arguments).first((*run.code->language)[step.primitive].slots.size()))
    intent = hash_word(intent) + std::bit_cast<std::uint32_t>(argument);
  return hash_word(intent);
}

}  // namespace

void InterpretingDecider::form_intents(std::span<Member> members, Moment& now) {
  for (Member& member : members) member.intent = intent_of(interpreter_.intend(member.run, now), member.run);
}

MaybeAction InterpretingDecider::perform(std::span<Member> members, Moment& now) {
  const MaybeAction action = Interpreter::perform(members.front().run, now);
  for (Member& member : members) Interpreter::follow(member.run, static_cast<bool>(action));
  return action;
}

static thread_local std::vector<RatingCircuit> spare_circuits;

static RatingCircuit spare_circuit() {
  if (spare_circuits.empty()) return {};
  RatingCircuit circuit = std::move(spare_circuits.back());
  spare_circuits.pop_back();
  return circuit;
}

RatingDecider::RatingDecider(const Programs& /*programs*/) : circuit_(spare_circuit()) {}
RatingDecider::~RatingDecider() { spare_circuits.push_back(std::move(circuit_)); }

void RatingDecider::form_intents(std::span<Member> members, Moment& now) {
  const Rating& rating = members.front().code->language->rating;
  now.candidate = rating.resting;
  const Candidates candidates = rating.candidates(now);
  if (candidates.count <= 1) {
    for (Member& member : members) member.intent = candidates.codes[0];
    return;
  }
  // The gates and sensors of members that have left run on for nothing, until a new circuit is worth its
  // making.
  if (members_in_circuit_ == 0 || candidates.count > circuit_.room() ||
      2 * members.size() <= members_in_circuit_) {
    circuit_.clear(members_in_circuit_ == 0 ? candidates.count : std::max(candidates.count, circuit_.room()));
    for (Member& member : members) member.outputs = circuit_.add(*member.code, 0);
    members_in_circuit_ = members.size();
  }
  circuit_.sense(0, candidates, now);
  circuit_.run();
  for (Member& member : members) member.intent = circuit_.best(member.outputs, candidates);
}

MaybeAction RatingDecider::perform(std::span<Member> members, Moment& now) {
  now.candidate = members.front().intent;
  return members.front().code->language->rating.commit(now);
}

bool BranchingDecider::takes(const Code& code) {
  return std::ranges::all_of(std::span(code.instructions).subspan(1), [](const Instruction& step) {
    return step.kind == Kind::move || step.kind == Kind::read || step.kind == Kind::test;
  });
}

std::uint32_t BranchingDecider::Programs::number_of(Hash key, const Sensor& sensor) {
  const auto [number, is_new] = numbers_.find_or_add(key);
  if (is_new) {
    number = static_cast<std::uint32_t>(sensors_.size());
    sensors_.push_back(sensor);
  }
  return number;
}

void BranchingDecider::Programs::add(const Code& code) {
  const std::uint32_t first = firsts_.emplace_back(nodes_.size());
  for (std::size_t address = 0; address < code.instructions.size(); ++address) {
    // The node that begins a pass is a copy of the one that it leads to.
    const Instruction& step = code.instructions[address == 0 ? code.instructions[0].next : address];
    const auto self = static_cast<std::uint32_t>(nodes_.size());
    Node& node = nodes_.emplace_back(Node{{first + step.otherwise, first + step.next, self}});
    if (step.kind == Kind::move) {
      node.next[no] = static_cast<std::uint32_t>(step.operand);
    } else if (step.kind == Kind::read) {
      node.sensor = number_of(hash_word(~Hash{step.primitive}), {&(*code.language)[step.primitive]});
    } else {
      const SensorCall& call = code.tests[step.operand];
      node.sensor = number_of(call.key, {call.sensor, code.parameters.data() + call.parameters});
    }
  }
}

void BranchingDecider::begin_tick() {
  for (const std::uint32_t sensor : asked_) answers_[sensor] = unknown;
  asked_.clear();
  readings_.reset();
}

void BranchingDecider::form_intents(std::span<Member> members, Moment& now) {
  // Asking after each step whether it has arrived would be a mispredicted jump. Steps of different members
  // overlap.
  constexpr int blind_steps = 4;
  const Language& language = *members.front().code->language;
  const Programs::Node* const nodes = programs_.nodes_.data();
  const Answer* const answers = answers_.data();
  if (members.size() >= least_for_blind_steps) {
    // The first few find out which sensors matter on this tick.
    for (Member& member : members.first(least_for_blind_steps / 2))
      member.at = walk_on(member.at, language, now);
    for (int step = 0; step < blind_steps; ++step)
      for (Member& member : members) member.at = nodes[member.at].next[answers[nodes[member.at].sensor]];
  }
  for (Member& member : members) {
    const Programs::Node& move = nodes[walk_on(member.at, language, now)];
    member.intent = static_cast<Action>(move.next[no]);
    member.at = move.next[yes];
  }
}

[[gnu::noinline]] void BranchingDecider::ask(std::uint32_t sensor, const Language& language, Moment& now) {
  const auto& [primitive, parameters] = programs_.sensors_[sensor];
  now.arguments = parameters;
  now.candidate = language.rating.resting;
  if (!primitive->test && !readings_) readings_ = language.readings.read(now);
  answers_[sensor] =
      static_cast<Answer>(primitive->test ? primitive->test(now) : primitive->reading.holds(*readings_));
  asked_.push_back(sensor);
}

inline std::uint32_t BranchingDecider::walk_on(std::uint32_t at, const Language& language, Moment& now) {
  while (const std::uint32_t sensor = programs_.nodes_[at].sensor) {
    if (answers_[sensor] == unknown) ask(sensor, language, now);
    at = programs_.nodes_[at].next[answers_[sensor]];
  }
  return at;
}

Execution BranchingDecider::execution_of(const Member& member) const {
  Execution run(*member.code);
  run.at = static_cast<int>(member.at - member.first);
  return run;
}

}  // namespace gparcade
