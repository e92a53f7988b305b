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

/// Asks a sensor, for `about` if it tells of candidates. It may write a value for each of `max_candidates`. A
/// boolean is 0 or 1.
void ask_sensor(const Primitive& sensor, const float* parameters, const Candidates& about,
                const Language& language, Moment& now, float* values);

/// Runs code, and remembers the sensors' answers for a tick.
class Interpreter {
 public:
  /// Runs a program on from its last action to the next.
  Action decide(Execution& run, Moment& now, DecisionTrace* trace = nullptr);

  // The same in parts, for programs that share a situation and its answers.

  /// Forgets the answers.
  void begin_tick();
  /// Runs up to an instruction that would end the decision.
  const Instruction& intend(Execution& run, Moment& now);
  /// What the game makes of that instruction. Nothing is for an action that is done, and takes no tick.
  static MaybeAction perform(const Execution& run, Moment& now);
  /// Moves on from it, given whether it took a tick.
  static void follow(Execution& run, bool took_tick);

 private:
  enum class Company : std::uint8_t { alone, shared };

  void load(const Code& code);
  template <Company company>
  const Instruction& run_to_action(Execution& run, Moment& now);
  std::uint32_t readings(Moment& now);
  template <Company company>
  bool test(const SensorCall& call, Moment& now);
  template <Company company>
  void ask(const SensorCall& call, const Candidates& about, Moment& now);
  template <Company company>
  int best_candidate(const Calculation& rating, const Execution& run, Moment& now);
  template <Company company>
  const Calculation& compute_for_resting(int calculation, const Execution& run, Moment& now);
  template <Company company, int quads>
  void compute(const Calculation& calculation, const Execution& run, const Candidates& about, Moment& now);
  void rare_step(const Calculation::Step& step, const Execution& run, const Candidates& about, Moment& now);
  void note_values(const Calculation& calculation, int count);
  float& value_in(Calculation::Cell cell) { return *cells_[cell].data(); }

  const Code* code_ = nullptr;  ///< Whose constants are in the cells.
  std::vector<CandidateValues> cells_;
  Candidates resting_;
  Bounds<Quad> bounds_;
  DecisionTrace* trace_ = nullptr;

  std::int64_t tick_ = 0;               ///< Its own count, by which the rest says when it was last asked.
  std::vector<std::int64_t> asked_at_;  ///< For each call of a program that is alone.
  PassingMap<CandidateValues> shared_answers_;
  std::int64_t read_at_ = 0;
  std::uint32_t readings_ = 0;
  std::int64_t listed_at_ = 0;
  Candidates candidates_;
};

}  // namespace gparcade
