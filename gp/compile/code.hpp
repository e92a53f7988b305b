#pragma once

#include <array>
#include <memory>
#include <vector>

#include "gp/program/arithmetic.hpp"
#include "gp/program/program.hpp"

namespace gparcade {

/// Four candidates' numbers: a vector that every 64-bit processor has.
using Quad = float __attribute__((vector_size(16)));

/// A number for each candidate of a rating tree.
using Register = std::array<Quad, max_candidates / 4>;

/// A sensor with its parameters. All the nodes that ask it share one answer in a tick.
struct SensorCall {
  int index = 0;
  int arguments = 0;  ///< The first of its cells.
  int answer = 0;     ///< The register of a numeric sensor.
  const Primitive* sensor = nullptr;

  auto operator<=>(const SensorCall&) const = default;
};

/// Straight-line arithmetic, with no part computed twice.
struct Formula {
  struct Step {
    Op op = Op::add;
    int result = 0;
    std::array<int, 4> operands{};
  };

  std::vector<SensorCall> calls;
  std::vector<Step> steps;
  int result = 0;
};

struct Instruction {
  enum class Kind : std::uint8_t {
    begin_pass,
    move,          ///< Plays `operand`.
    act,           ///< Plays what `primitive` computes from the arguments that start at `cell`.
    lasting_act,   ///< The same, on each tick until it is done.
    rate,          ///< Plays the candidate that the formula `operand` rates highest.
    read,          ///< Branches on the reading of `primitive`.
    test,          ///< Branches on the call `operand`.
    negative,      ///< Branches on whether the formula `operand` is below 0.
    store_flag,    ///< Writes `operand` to `cell`.
    store_number,  ///< Writes the value of the formula `operand` to `cell`.
    begin_repeat,  ///< Sets the counter `cell` to `operand`.
    end_repeat,    ///< Goes back to `next` until the counter `cell` is spent.
    mark,          ///< Notes that `operand` nodes run, from the position `cell` on.
  };

  Kind kind = Kind::begin_pass;
  int next = 0;
  int otherwise = 0;  ///< Where a branch goes if its condition fails.
  int operand = 0;
  int cell = 0;
  const Primitive* primitive = nullptr;
};

/// A program as jumps: sequences and logic have become addresses, and cost nothing when it runs.
/// It must not outlive its language.
struct Code {
  const Language* language = nullptr;
  std::vector<Instruction> instructions;
  std::vector<SensorCall> calls;
  std::vector<Formula> formulas;
  std::vector<Register> registers;  ///< As an episode begins: constants are in place.
  std::vector<float> cells;         ///< Arguments, likewise.
  int counters = 0;
  Bounds<Quad> bounds;
};

/// With `on`, a Controller tells which nodes ran on each tick.
enum class Tracing : std::uint8_t { off, on };

std::shared_ptr<const Code> compile_code(Tree program, const Language& language,
                                         Tracing tracing = Tracing::off);

}  // namespace gparcade
