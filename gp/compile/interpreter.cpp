#include "gp/compile/interpreter.hpp"

#include <utility>

namespace gparcade {
namespace {

using Kind = Instruction::Kind;

bool repeats_again(Execution::Counter& counter, std::int64_t tick) {
  // A round that took no tick ends the repeat, or nested ones could go on for years within a tick.
  return --counter.left > 0 && std::exchange(counter.round_began, tick) != tick;
}

int chosen_target(const Instruction& choice, const Execution& run, Moment& now) {
  const Language& language = *run.code->language;
  now.arguments = run.arguments.data();
  now.candidate = language.rating.resting;
  return run.code
      ->targets[choice.operand + std::clamp(*language[choice.primitive].act(now), 0, choice.index - 1)];
}

}  // namespace

void Interpreter::begin_tick() {
  answers_.clear();
  readings_.reset();
  knows_candidates_ = false;
}

[[gnu::always_inline]] inline std::uint32_t Interpreter::readings(const Language& language, Moment& now) {
  if (!readings_) readings_ = language.readings.read(now);
  return *readings_;
}

void Interpreter::ask(const SensorCall& call, const Code& code, const Candidates& candidates, Moment& now,
                      CandidateValues& answer) {
  const Primitive& sensor = *call.sensor;
  now.arguments = code.parameters.data() + call.parameters;
  now.candidate = code.language->rating.resting;
  if (sensor.op == Op::measure) return sensor.measure(now, candidates, answer.data());
  const bool holds = sensor.test ? sensor.test(now) : sensor.reading.holds(readings(*code.language, now));
  answer.quads.fill(Quad{} + static_cast<float>(holds));
}

[[gnu::always_inline]] inline const CandidateValues& Interpreter::answer(const SensorCall& call,
                                                                         const Code& code,
                                                                         const Candidates& candidates,
                                                                         Moment& now) {
  const auto [values, is_new] = answers_.find_or_add(call.key);
  if (is_new) ask(call, code, candidates, now, values);
  return values;
}

void Interpreter::rare_step(const Calculation::Step& step, const Execution& run, const Candidates& candidates,
                            Moment& now) {
  CandidateValues& result = cells_[step.cell];
  if (step.op == Op::recall) return result.quads.fill(Quad{} + run.registers[step.operands[0]]);
  if (is_unary_arithmetic(step.op)) {
    result = cells_[step.operands[0]];
    return calculate(step.op, std::span(result.data(), candidates.count));
  }
  const auto& [function, argument_cells] = run.code->function_calls[step.operands[0]];
  std::array<float, max_arity> arguments{};
  for (int i = 0; i < candidates.count; ++i) {
    for (std::size_t slot = 0; slot < function->slots.size(); ++slot)
      arguments[slot] = cells_[argument_cells[slot]].data()[i];
    now.arguments = arguments.data();
    now.candidate = run.code->language->rating.resting;
    std::array<float, max_candidates> values{};
    if (step.op == Op::test)
      values[0] = static_cast<float>(function->test(now));
    else
      function->measure(now, {{candidates.codes[i]}, 1}, values.data());
    result.data()[i] = sensed(values[0]);
  }
}

template <int quads>
[[gnu::always_inline]] inline void Interpreter::compute(const Calculation& calculation, const Execution& run,
                                                        const Candidates& candidates, Moment& now) {
  const Code& code = *run.code;
  if (std::ssize(cells_) < calculation.cells) cells_.resize(calculation.cells);
  CandidateValues* const cells = cells_.data();
  const Bounds<Quad> bounds = bounds_;

  // All are asked first, since a vector load must wait for the single stores that it spans.
  for (const Calculation::Input& input : calculation.inputs.of(code.inputs))
    answer(input.call, code, candidates, now);
  for (const auto& [cell, value] : calculation.constants.of(code.constants))
    std::fill_n(cells[cell].quads.begin(), quads, Quad{value, value, value, value});
  for (const Calculation::Input& input : calculation.inputs.of(code.inputs)) {
    const CandidateValues& values = answers_.find_or_add(input.call.key).first;
    for (int quad = 0; quad < quads; ++quad)
      cells[input.cell].quads[quad] = sensed(values.quads[quad], bounds);
  }

  for (const Calculation::Step& step : calculation.steps.of(code.steps)) {
    if (step.op > Op::select) {
      rare_step(step, run, candidates, now);
      continue;
    }
    for (int quad = 0; quad < quads; ++quad) {
      const auto operand = [&](int index) { return cells[step.operands[index]].quads[quad]; };
      const Quad x = operand(0), y = operand(1);
      cells[step.cell].quads[quad] =
          step.op == Op::select ? (x <= y ? operand(2) : operand(3)) : calculate(step.op, x, y, bounds);
    }
  }
  if (calculation.node_cells.count > 0) note_values(calculation, code, candidates.count);
}

void Interpreter::note_values(const Calculation& calculation, const Code& code, int count) {
  if (trace_ == nullptr) return;
  for (const auto& [cell, position] : calculation.node_cells.of(code.node_cells)) {
    if (std::ssize(trace_->nodes) <= position) trace_->nodes.resize(position + 1);
    trace_->nodes[position] = {cells_[cell], static_cast<std::size_t>(count)};
  }
}

const Calculation& Interpreter::compute_for_resting(int calculation, const Execution& run, Moment& now) {
  const Code& code = *run.code;
  compute<1>(code.calculations[calculation], run, {{code.language->rating.resting}, 1}, now);
  return code.calculations[calculation];
}

int Interpreter::best_candidate(const Calculation& rating, const Execution& run, Moment& now) {
  if (!std::exchange(knows_candidates_, true)) {
    now.candidate = run.code->language->rating.resting;
    candidates_ = run.code->language->rating.candidates(now);
  }
  if (candidates_.count <= 1) return candidates_.codes[0];
  if (candidates_.count <= 4)
    compute<1>(rating, run, candidates_, now);
  else
    compute<2>(rating, run, candidates_, now);
  if (trace_ != nullptr)
    trace_->ratings = {cells_[rating.result], static_cast<std::size_t>(candidates_.count)};
  const float* const values = cells_[rating.result].data();
  int best = 0;
  for (int i = 1; i < candidates_.count; ++i) best = values[i] > values[best] ? i : best;
  return candidates_.codes[best];
}

[[gnu::always_inline]] inline const Instruction& Interpreter::run_to_action(Execution& run, Moment& now) {
  const Code& code = *run.code;
  const Instruction* const instructions = code.instructions.data();
  for (int at = run.at;;) {
    const Instruction& step = instructions[at];
    bool holds = true;
    switch (step.kind) {
      case Kind::rate:
        run.candidate = best_candidate(code.calculations[step.operand], run, now);
        [[fallthrough]];
      case Kind::move:
      case Kind::act: run.at = at; return step;
      case Kind::begin_pass:
        run.at = at;
        if (std::exchange(run.began_pass, true)) return step;
        break;
      case Kind::read: holds = (readings(*code.language, now) & step.operand) == step.index; break;
      case Kind::test: holds = answer(code.tests[step.operand], code, candidates_, now).data()[0] != 0; break;
      case Kind::less: {
        const Calculation& comparison = compute_for_resting(step.operand, run, now);
        holds = value_in(comparison.result) < value_in(comparison.bound);
        break;
      }
      case Kind::choose: at = chosen_target(step, run, now); continue;
      case Kind::set_literal: run.arguments[step.index] = std::bit_cast<float>(step.operand); break;
      case Kind::set_number:
        run.arguments[step.index] = value_in(compute_for_resting(step.operand, run, now).result);
        break;
      case Kind::store:
        run.registers[step.index] = value_in(compute_for_resting(step.operand, run, now).result);
        break;
      case Kind::begin_repeat: run.counters[step.index] = {step.operand, now.tick}; break;
      case Kind::end_repeat: holds = repeats_again(run.counters[step.index], now.tick); break;
      case Kind::mark:
        for (int i = 0; trace_ != nullptr && i < step.operand; ++i)
          trace_->positions.push_back(step.index + i);
        break;
    }
    at = holds ? step.next : step.otherwise;
  }
}

const Instruction& Interpreter::intend(Execution& run, Moment& now) { return run_to_action(run, now); }

std::optional<Action> Interpreter::perform(const Execution& run, Moment& now) {
  const Instruction& step = run.code->instructions[run.at];
  const Language& language = *run.code->language;
  if (step.kind == Kind::rate) {
    now.candidate = run.candidate;
    return language.rating.commit(now);
  }
  // A pass that takes no tick plays its operand, which is action 0.
  if (step.kind != Kind::act) return step.operand;
  now.arguments = run.arguments.data();
  now.elapsed = run.elapsed;
  now.candidate = language.rating.resting;
  return language[step.primitive].act(now);
}

void Interpreter::follow(Execution& run, bool took_tick) {
  const Instruction& step = run.code->instructions[run.at];
  const bool lasts =
      step.kind == Kind::act && took_tick && (*run.code->language)[step.primitive].op == Op::lasting_act;
  if (!lasts && step.kind != Kind::begin_pass) run.at = step.next;
  run.elapsed = lasts ? run.elapsed + 1 : 0;
  run.began_pass = run.began_pass && !took_tick;
}

Action Interpreter::decide(Execution& run, Moment& now, DecisionTrace* trace) {
  trace_ = trace;
  begin_tick();
  for (;;) {
    run_to_action(run, now);
    const std::optional<Action> action = perform(run, now);
    follow(run, action.has_value());
    if (action) return *action;
  }
}

}  // namespace gparcade
