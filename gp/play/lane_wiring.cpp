#include "gp/play/lane_decider.hpp"

namespace gparcade {

// How a LaneDecider gives its programs their gates and sensors.

using Kind = Instruction::Kind;

void LaneDecider::unwire(Squad& squad) {
  for (int address = 0; Waypoint & waypoint : squad.waypoints) waypoint = {Addresses{} + address++};
  squad.wires = 0;
}

/// The gates of programs that have ended run on for nothing, until it is worth wiring the others again.
void LaneDecider::rewire_if_stale() {
  constexpr std::size_t few_wires = 64;
  if (2 * stale_wires_ < circuit_.wires() + few_wires) return;
  circuit_.clear();
  columns_.clear();
  column_of_.clear();
  branches_.clear();
  acts_.clear();
  stale_wires_ = formula_lanes_ = 0;
  for (Squad& squad : squads_) unwire(squad);
}

void LaneDecider::wire(int address, int squad) {
  Squad& own = squads_[squad];
  Waypoint& waypoint = own.waypoints[address];
  const std::vector<Instruction>& instructions = own.code->instructions;
  const int stands_for = address == 0 ? instructions[0].next : address;
  const std::size_t wires_before = circuit_.wires();
  waypoint.role = Role::interpreted;
  if (sensors_are_pure_ && !wire_branch(waypoint, stands_for, squad))
    wire_act(waypoint, &instructions[stands_for], squad);
  own.wires += circuit_.wires() - wires_before + 1;

  const Primitive* const real = language_->real_action();
  if (real != nullptr && waypoint.role == Role::act && instructions.size() == real->slots.size() + 2)
    formula_lanes_ |= lanes_of_squad(squad);
}

bool LaneDecider::wire_branch(Waypoint& waypoint, int address, int squad) {
  const Code& code = *squads_[squad].code;
  const Instruction& step = code.instructions[address];
  Wire low = circuit_.constant(0), high = 0;
  if (step.kind == Kind::read) {
    high = input(hash_word(~Hash{step.primitive}), (*language_)[step.primitive], nullptr, squad);
  } else if (step.kind == Kind::test) {
    const SensorCall& call = code.tests[step.operand];
    high = input(call.key, *call.sensor, code.parameters.data() + call.parameters, squad);
  } else if (step.kind == Kind::less && Circuit::can_hold(code.calculations[step.operand], code)) {
    const Calculation& comparison = code.calculations[step.operand];
    const std::span<const Wire> cells = wire_calculation(comparison, squad);
    low = cells[comparison.result];
    high = cells[comparison.bound];
  } else {
    return false;
  }
  // The compiler puts a branch after those that it leads to.
  const Waypoint* const waypoints = squads_[squad].waypoints.data();
  const Branch branch{&waypoint, waypoints + step.next, waypoints + step.otherwise, low, high, address,
                      squad};
  branches_.insert(std::ranges::upper_bound(branches_, branch.rank, {}, &Branch::rank), branch);
  follow_branches({&branch, 1});
  waypoint.role = Role::branch;
  return true;
}

/// A move, or an action of one tick with the instructions before it that set all its arguments.
void LaneDecider::wire_act(Waypoint& waypoint, const Instruction* step, int squad) {
  const Code& code = *squads_[squad].code;
  Act act;
  for (; step->kind == Kind::set_literal || step->kind == Kind::set_number;
       step = &code.instructions[step->next], ++act.count) {
    if (step->kind == Kind::set_literal) {
      act.arguments[step->index] = circuit_.constant(std::bit_cast<float>(step->operand));
    } else {
      const Calculation& calculation = code.calculations[step->operand];
      if (!Circuit::can_hold(calculation, code)) return;
      act.arguments[step->index] = wire_calculation(calculation, squad)[calculation.result];
    }
  }
  if (step->kind == Kind::move) {
    waypoint.role = Role::move;
    waypoint.operand = step->operand;
  } else {
    act.primitive = &(*language_)[step->primitive];
    if (step->kind != Kind::act || act.primitive->op == Op::lasting_act ||
        act.count != std::ssize(act.primitive->slots))
      return;
    waypoint.role = Role::act;
    waypoint.operand = static_cast<int>(acts_.size());
    acts_.push_back(act);
  }
  waypoint.resume = step->next;
}

std::span<const Circuit::Wire> LaneDecider::wire_calculation(const Calculation& calculation, int squad) {
  const Code& code = *squads_[squad].code;
  return circuit_.add(calculation, code, [&](const SensorCall& call) {
    return input(call.key, *call.sensor, code.parameters.data() + call.parameters, squad);
  });
}

Circuit::Wire LaneDecider::input(Hash key, const Primitive& sensor, const float* parameters, int squad) {
  const auto [index, is_new] = column_of_.find_or_add(key);
  if (is_new) {
    index = columns_.size();
    columns_.push_back({&sensor, {}, circuit_.add_inputs(max_squads)});
    std::copy_n(parameters, sensor.slots.size(), columns_.back().parameters.begin());
  }
  Column& column = columns_[index];
  if (const LaneFlags lanes = lanes_of_squad(squad); (column.readers & lanes) == 0) {
    column.readers |= lanes;
    sense(column, lanes & asking_);
  }
  return column.first + squad;
}

void LaneDecider::sense(const Column& column, LaneFlags lanes) {
  if (lanes == 0) return;
  const Primitive& sensor = *column.sensor;
  float* const values = circuit_.numbers(column.first);
  if (Moment* const all = sensor.sense_vectors ? fleet_.vector_moment() : nullptr) {
    all->arguments = column.parameters.data();
    sensor.sense_vectors(*all, values);
  } else if (Moment* const* const moments = fleet_.moments(lanes); sensor.sense_lanes) {
    sensor.sense_lanes(moments, lanes, column.parameters.data(), values);
  } else {
    for_each_lane(lanes, [&](int lane) {
      CandidateValues answer{};
      ask_sensor(sensor, column.parameters.data(), {{language_->rating.resting}, 1}, *language_,
                 *moments[lane], answer.data());
      values[lane] = *answer.data();
    });
  }
  if (sensor.op == Op::measure) circuit_.bound(column.first, max_squads);
}

}  // namespace gparcade
