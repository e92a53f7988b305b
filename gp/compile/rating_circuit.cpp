#include "gp/compile/rating_circuit.hpp"

namespace gparcade {

const Calculation* plain_rating(const Code& code) {
  if (code.instructions.size() != 2 || code.instructions[1].kind != Instruction::Kind::rate) return nullptr;
  const Calculation& rating = code.calculations[code.instructions[1].operand];
  return Circuit::can_hold(rating, code) ? &rating : nullptr;
}

void RatingCircuit::clear(int candidates) {
  circuit_.clear();
  sensed_.clear();
  quads_ = candidates > 4 ? 2 : 1;
  for (std::vector<Input>& inputs : inputs_) inputs.clear();
}

RatingCircuit::Outputs RatingCircuit::add(const Code& code, int situation) {
  if (std::ssize(inputs_) <= situation) inputs_.resize(situation + 1);
  const Calculation& rating = code.calculations[code.instructions[1].operand];
  Outputs outputs{};
  for (int quad = 0; quad < quads_; ++quad) {
    const auto input_of = [&](const SensorCall& call) {
      std::vector<Input>& inputs = inputs_[situation];
      auto input = std::ranges::find(inputs, call.key, [](const Input& known) { return known.call.key; });
      if (input == inputs.end())
        input = inputs.insert(input, {call, &code, circuit_.add_inputs(max_candidates / 4)});
      return input->wire + (call.sensor->per_candidate ? quad : 0);
    };
    outputs[quad] = circuit_.add(rating, code, input_of)[rating.result];
  }
  return outputs;
}

void RatingCircuit::forget(int situation) {
  if (situation < std::ssize(inputs_)) inputs_[situation].clear();
}

void RatingCircuit::sense(int situation, const Candidates& candidates, Moment& now) {
  for (const auto& [call, code, wire] : inputs_[situation]) {
    ask_sensor(*call.sensor, code->parameters.data() + call.parameters, candidates, *code->language, now,
               circuit_.numbers(wire));
    sensed_.push_back(wire);
  }
}

void RatingCircuit::run() {
  for (const Circuit::Wire wire : sensed_)
    for (int quad = 0; quad < quads_; ++quad) circuit_[wire + quad] = sensed(circuit_[wire + quad]);
  sensed_.clear();
  circuit_.run();
}

}  // namespace gparcade
