#pragma once

#include <optional>

#include "gp/compile/code.hpp"
#include "gp/program/arithmetic.hpp"
#include "gp/support/passing_map.hpp"

namespace gparcade {

/// Four numbers: a vector that every 64-bit processor has.
using Quad = float __attribute__((vector_size(16)));

/// A number for each candidate of a rating tree.
struct CandidateValues {
  std::array<Quad, max_candidates / 4> quads;

  float* data() { return reinterpret_cast<float*>(quads.data()); }
  const float* data() const { return reinterpret_cast<const float*>(quads.data()); }
};

/// Where one program stands in one episode. It must not outlive the code.
struct Execution {
  explicit Execution(const Code& program)
      : code(&program), counters(program.counters), registers(program.registers) {}

  struct Counter {
    int left = 0;
    std::int64_t round_began = 0;
  };

  const Code* code;
  int at = 0;               ///< The instruction that runs next.
  int elapsed = 0;          ///< The ticks of the action that is under way.
  int candidate = 0;        ///< The latest winner of a rating.
  bool began_pass = false;  ///< On this tick.
  std::array<float, max_arity> arguments{};
  std::vector<Counter> counters;
  std::vector<float> registers;
};

/// What went on in one decision.
struct DecisionTrace {
  struct Values {
    CandidateValues values{};
    std::size_t count = 0;
  };

  std::vector<int> positions;  ///< Of the nodes that ran.
  std::vector<Values> nodes;   ///< By position. Those of nodes that did not run are stale.
  Values ratings;
};

/// Runs code, and remembers the sensors' answers for a tick. Any number of programs in one situation may
/// share it.
class Interpreter {
 public:
  /// Runs a program on from its last action to the next.
  Action decide(Execution& run, Moment& now, DecisionTrace* trace = nullptr);

  // The same in parts, for programs that share a situation.

  /// Forgets the sensors' answers.
  void begin_tick();
  /// Runs up to an instruction that would end the decision.
  const Instruction& intend(Execution& run, Moment& now);
  /// What the game makes of that instruction. Nothing is for an action that is done, and takes no tick.
  static std::optional<Action> perform(const Execution& run, Moment& now);
  /// Moves on from it, given whether it took a tick.
  static void follow(Execution& run, bool took_tick);

 private:
  const Instruction& run_to_action(Execution& run, Moment& now);
  std::uint32_t readings(const Language& language, Moment& now);
  const CandidateValues& answer(const SensorCall& call, const Code& code, const Candidates& candidates,
                                Moment& now);
  void ask(const SensorCall& call, const Code& code, const Candidates& candidates, Moment& now,
           CandidateValues& answer);
  int best_candidate(const Calculation& rating, const Execution& run, Moment& now);
  const Calculation& compute_for_resting(int calculation, const Execution& run, Moment& now);
  template <int quads>
  void compute(const Calculation& calculation, const Execution& run, const Candidates& candidates,
               Moment& now);
  void rare_step(const Calculation::Step& step, const Execution& run, const Candidates& candidates,
                 Moment& now);
  void note_values(const Calculation& calculation, const Code& code, int count);
  float value_in(Calculation::Cell cell) const { return cells_[cell].quads[0][0]; }

  PassingMap<CandidateValues> answers_;
  std::optional<std::uint32_t> readings_;
  Candidates candidates_;
  bool knows_candidates_ = false;
  std::vector<CandidateValues> cells_;
  Bounds<Quad> bounds_;
  DecisionTrace* trace_ = nullptr;
};

}  // namespace gparcade
