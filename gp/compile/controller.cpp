#include "gp/compile/controller.hpp"

#include <utility>

namespace gparcade {
Controller::Controller(const Code& code)
    : code_(&code),
      registers_(code.registers),
      cells_(code.cells),
      answers_(code.calls.size()),
      counters_(code.counters) {}

Action Controller::operator()(Moment& now) {
  using Kind = Instruction::Kind;
  const Instruction* const instructions = code_->instructions.data();
  ++decision_;
  trace_.clear();
  rated_ = 0;
  now.candidate = code_->language->rating.resting;
  bool began_pass = false;
  for (int at = resume_at_;;) {
    const Instruction& step = instructions[at];
    bool holds = true;
    switch (step.kind) {
      case Kind::begin_pass:
        resume_at_ = at;
        if (std::exchange(began_pass, true)) return 0;
        break;
      case Kind::move: resume_at_ = step.next; return step.operand;
      case Kind::rate: resume_at_ = step.next; return rate(code_->formulas[step.operand], now);
      case Kind::act:
      case Kind::lasting_act:
        now.arguments = cells_.data() + step.cell;
        now.elapsed = std::exchange(elapsed_, 0);
        if (const std::optional<Action> action = step.primitive->act(now)) {
          resume_at_ = step.kind == Kind::act ? step.next : at;
          if (step.kind == Kind::lasting_act) elapsed_ = now.elapsed + 1;
          return *action;
        }
        break;
      case Kind::read: holds = read(*step.primitive, now); break;
      case Kind::test: holds = test(step.operand, now); break;
      case Kind::negative: holds = value(code_->formulas[step.operand], now) < 0; break;
      case Kind::store_flag: cells_[step.cell] = static_cast<float>(step.operand); break;
      case Kind::store_number: cells_[step.cell] = value(code_->formulas[step.operand], now); break;
      case Kind::begin_repeat: counters_[step.cell] = {step.operand, decision_}; break;
      case Kind::end_repeat: holds = repeats_again(counters_[step.cell]); break;
      case Kind::mark:
        for (int i = 0; i < step.operand; ++i) trace_.push_back(step.cell + i);
        break;
    }
    at = holds ? step.next : step.otherwise;
  }
}

bool Controller::read(const Primitive& sensor, Moment& now) {
  if (std::exchange(read_at_, decision_) != decision_) readings_ = code_->language->readings.read(now);
  return sensor.reading.holds(readings_);
}

bool Controller::test(int call, Moment& now) {
  Answer& answer = answers_[call];
  if (answer.decision != decision_) {
    const SensorCall& asked = code_->calls[call];
    now.arguments = cells_.data() + asked.arguments;
    answer = {decision_, asked.sensor->test(now)};
  }
  return answer.holds;
}

bool Controller::repeats_again(Counter& counter) const {
  // A round that took no tick would only do the same again.
  return --counter.left > 0 && std::exchange(counter.round_began, decision_) != decision_;
}

template <int quads>
[[gnu::always_inline]] inline const Register& Controller::compute(const Formula& formula,
                                                                  const Candidates& candidates, Moment& now) {
  Register* const registers = registers_.data();
  for (const SensorCall& asked : formula.calls) {
    if (std::exchange(answers_[asked.index].decision, decision_) == decision_) continue;
    now.arguments = cells_.data() + asked.arguments;
    asked.sensor->measure(now, candidates, reinterpret_cast<float*>(&registers[asked.answer]));
  }

  // In a loop of its own, since a vector load must wait for the single stores that it spans.
  const Bounds<Quad> bounds = code_->bounds;
  for (const SensorCall& asked : formula.calls)
    for (Quad& answer : std::span(registers[asked.answer].data(), quads)) answer = sensed(answer, bounds);

  for (const Formula::Step& step : formula.steps) {
    for (int quad = 0; quad < quads; ++quad) {
      const auto operand = [&](int index) { return registers[step.operands[index]][quad]; };
      const Quad x = operand(0), y = operand(1);
      registers[step.result][quad] =
          step.op == Op::select ? (x <= y ? operand(2) : operand(3)) : calculate(step.op, x, y, bounds);
    }
  }
  return registers[formula.result];
}

Action Controller::rate(const Formula& formula, Moment& now) {
  const Rating& rating = code_->language->rating;
  const Candidates candidates = rating.candidates(now);
  int best = 0;
  if (candidates.count > 1) {
    const auto* const values =
        reinterpret_cast<const float*>(candidates.count <= 4 ? &compute<1>(formula, candidates, now)
                                                             : &compute<2>(formula, candidates, now));
    std::copy_n(values, max_candidates, ratings_.begin());
    rated_ = candidates.count;
    for (int i = 1; i < candidates.count; ++i) best = values[i] > values[best] ? i : best;
  }
  now.candidate = candidates.codes[best];
  return rating.commit(now);
}

float Controller::value(const Formula& formula, Moment& now) {
  return compute<1>(formula, {{code_->language->rating.resting}, 1}, now)[0][0];
}

}  // namespace gparcade
