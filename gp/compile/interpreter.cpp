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

void ask_sensor(const Primitive& sensor, const float* parameters, const Candidates& about,
                const Language& language, Moment& now, float* values) {
  now.arguments = parameters;
  now.candidate = language.rating.resting;
  if (sensor.op == Op::measure) return sensor.measure(now, about, values);
  const bool holds = sensor.test ? sensor.test(now) : sensor.reading.holds(language.readings.read(now));
  std::fill_n(values, max_candidates, holds ? 1.0F : 0.0F);
}

void Interpreter::begin_tick() {
  ++tick_;
  shared_answers_.clear();
}

void Interpreter::load(const Code& code) {
  code_ = &code;
  resting_ = {{code.language->rating.resting}, 1};
  if (std::ssize(cells_) < code.cells) cells_.resize(code.cells);
  if (std::ssize(asked_at_) < code.calls) asked_at_.resize(code.calls);
  for (const auto& [cell, value] : code.constants) cells_[cell].quads.fill(Quad{value, value, value, value});
}

[[gnu::always_inline]] inline std::uint32_t Interpreter::readings(Moment& now) {
  if (std::exchange(read_at_, tick_) != tick_) readings_ = code_->language->readings.read(now);
  return readings_;
}

template <Interpreter::Company company>
[[gnu::always_inline]] inline bool Interpreter::test(const SensorCall& call, Moment& now) {
  const auto ask_game = [&](CandidateValues& answer) {
    now.arguments = code_->parameters.data() + call.parameters;
    now.candidate = resting_.codes[0];
    const bool holds = call.sensor->test(now);
    answer.quads.fill(Quad{} + static_cast<float>(holds));
    return holds;
  };
  if constexpr (company == Company::alone) {
    return std::exchange(asked_at_[call.index], tick_) == tick_ ? value_in(call.cell) != 0
                                                                : ask_game(cells_[call.cell]);
  } else {
    const auto [answer, is_new] = shared_answers_.find_or_add(call.key);
    return is_new ? ask_game(answer) : *answer.data() != 0;
  }
}

template <Interpreter::Company company>
[[gnu::always_inline]] inline void Interpreter::ask(const SensorCall& call, const Candidates& about,
                                                    Moment& now) {
  const auto ask_game = [&](CandidateValues& answer) {
    ask_sensor(*call.sensor, code_->parameters.data() + call.parameters, about, *code_->language, now,
               answer.data());
  };
  if constexpr (company == Company::alone) {
    if (std::exchange(asked_at_[call.index], tick_) != tick_) ask_game(cells_[call.cell]);
  } else {
    const auto [answer, is_new] = shared_answers_.find_or_add(call.key);
    if (is_new) ask_game(answer);
    cells_[call.cell] = answer;
  }
}

void Interpreter::rare_step(const Calculation::Step& step, const Execution& run, const Candidates& about,
                            Moment& now) {
  CandidateValues& result = cells_[step.cell];
  if (step.op == Op::recall) return result.quads.fill(Quad{} + run.registers[step.operands[0]]);
  if (is_unary_arithmetic(step.op)) {
    result = cells_[step.operands[0]];
    return calculate(step.op, std::span(result.data(), about.count));
  }
  const auto& [function, argument_cells] = run.code->function_calls[step.operands[0]];
  std::array<float, max_arity> arguments{};
  for (int i = 0; i < about.count; ++i) {
    for (std::size_t slot = 0; slot < function->slots.size(); ++slot)
      arguments[slot] = cells_[argument_cells[slot]].data()[i];
    now.arguments = arguments.data();
    now.candidate = run.code->language->rating.resting;
    std::array<float, max_candidates> values{};
    if (step.op == Op::test)
      values[0] = static_cast<float>(function->test(now));
    else
      function->measure(now, {{about.codes[i]}, 1}, values.data());
    result.data()[i] = sensed(values[0]);
  }
}

template <Interpreter::Company company, int quads>
[[gnu::always_inline]] inline void Interpreter::compute(const Calculation& calculation, const Execution& run,
                                                        const Candidates& about, Moment& now) {
  const std::span<const SensorCall> inputs = calculation.inputs.of(code_->inputs);
  for (const SensorCall& call : inputs) ask<company>(call, about, now);
  // In a loop of its own, since a vector load must wait for the single stores that it spans.
  CandidateValues* const cells = cells_.data();
  const Bounds<Quad> bounds = bounds_;
  for (const SensorCall& call : inputs)
    for (Quad& answer : std::span(cells[call.cell].quads).first(quads)) answer = sensed(answer, bounds);

  for (const Calculation::Step& step : calculation.steps.of(code_->steps)) {
    if (step.op > Op::select) [[unlikely]] {
      rare_step(step, run, about, now);
      continue;
    }
    for (int quad = 0; quad < quads; ++quad) {
      const auto operand = [&](int index) { return cells[step.operands[index]].quads[quad]; };
      const Quad x = operand(0), y = operand(1);
      cells[step.cell].quads[quad] =
          step.op == Op::select ? (x <= y ? operand(2) : operand(3)) : calculate(step.op, x, y, bounds);
    }
  }
  if (calculation.node_cells.count > 0) note_values(calculation, about.count);
}

void Interpreter::note_values(const Calculation& calculation, int count) {
  if (trace_ == nullptr) return;
  for (const auto& [cell, position] : calculation.node_cells.of(code_->node_cells)) {
    if (std::ssize(trace_->nodes) <= position) trace_->nodes.resize(position + 1);
    trace_->nodes[position] = {cells_[cell], static_cast<std::size_t>(count)};
  }
}

template <Interpreter::Company company>
const Calculation& Interpreter::compute_for_resting(int calculation, const Execution& run, Moment& now) {
  compute<company, 1>(code_->calculations[calculation], run, resting_, now);
  return code_->calculations[calculation];
}

template <Interpreter::Company company>
int Interpreter::best_candidate(const Calculation& rating, const Execution& run, Moment& now) {
  if (std::exchange(listed_at_, tick_) != tick_) {
    now.candidate = resting_.codes[0];
    // Made in place, since a copy would wait for the single stores of its codes.
    new (&candidates_) Candidates(code_->language->rating.candidates(now));
  }
  if (candidates_.count <= 1) return candidates_.codes[0];
  if (candidates_.count <= 4)
    compute<company, 1>(rating, run, candidates_, now);
  else
    compute<company, 2>(rating, run, candidates_, now);
  if (trace_ != nullptr)
    trace_->ratings = {cells_[rating.result], static_cast<std::size_t>(candidates_.count)};
  const float* const values = cells_[rating.result].data();
  int best = 0;
  for (int i = 1; i < candidates_.count; ++i) best = values[i] > values[best] ? i : best;
  return candidates_.codes[best];
}

template <Interpreter::Company company>
[[gnu::always_inline]] inline const Instruction& Interpreter::run_to_action(Execution& run, Moment& now) {
  const Code& code = *run.code;
  if (code_ != &code) load(code);
  const Instruction* const instructions = code.instructions.data();
  const auto value_of = [&](int calculation) {
    return value_in(compute_for_resting<company>(calculation, run, now).result);
  };
  int at = run.at;
  if (at == 0 && !run.began_pass) {
    run.began_pass = true;
    at = instructions[0].next;
  }
  for (;;) {
    const Instruction& step = instructions[at];
    bool holds = true;
    switch (step.kind) {
      case Kind::rate:
        run.candidate = best_candidate<company>(code.calculations[step.operand], run, now);
        [[fallthrough]];
      case Kind::move:
      case Kind::act: run.at = at; return step;
      case Kind::begin_pass:
        run.at = at;
        if (std::exchange(run.began_pass, true)) return step;
        break;
      case Kind::read: holds = (readings(now) & step.operand) == step.index; break;
      case Kind::test: holds = test<company>(code.tests[step.operand], now); break;
      case Kind::less: {
        const Calculation& comparison = compute_for_resting<company>(step.operand, run, now);
        holds = value_in(comparison.result) < value_in(comparison.bound);
        break;
      }
      case Kind::choose: at = chosen_target(step, run, now); continue;
      case Kind::set_literal: run.arguments[step.index] = std::bit_cast<float>(step.operand); break;
      case Kind::set_number: run.arguments[step.index] = value_of(step.operand); break;
      case Kind::store: run.registers[step.index] = value_of(step.operand); break;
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

const Instruction& Interpreter::intend(Execution& run, Moment& now) {
  return run_to_action<Company::shared>(run, now);
}

MaybeAction Interpreter::perform(const Execution& run, Moment& now) {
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
  ++tick_;
  for (;;) {
    const Instruction& step = run_to_action<Company::alone>(run, now);
    if (step.kind == Kind::move || step.kind == Kind::rate) {
      run.at = step.next;
      run.began_pass = false;
      now.candidate = run.candidate;
      return step.kind == Kind::move ? step.operand : run.code->language->rating.commit(now);
    }
    const MaybeAction action = perform(run, now);
    follow(run, static_cast<bool>(action));
    if (action) return *action;
  }
}

}  // namespace gparcade
