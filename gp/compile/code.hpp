#pragma once

#include <memory>

#include "gp/program/program.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {

/// A sensor with its parameters. All the nodes that ask it share one answer in a tick.
struct SensorCall {
  Hash key = 0;  ///< The same in every program.
  const Primitive* sensor = nullptr;
  int parameters = 0;       ///< The first of them in `Code::parameters`.
  std::uint16_t index = 0;  ///< Among the code's calls.
  std::uint16_t cell = 0;   ///< Where its answer goes.
};

/// Straight-line arithmetic, with no part computed twice. Its values lie in cells, and a boolean is 0 or 1.
struct Calculation {
  using Cell = std::uint16_t;

  struct Constant {
    Cell cell = 0;
    float value = 0;
  };
  /// For `recall`, the operand is the register. For a game's function, it is an index of
  /// `Code::function_calls`.
  struct Step {
    Op op = Op::add;
    Cell cell = 0;
    std::array<Cell, 4> operands{};
  };
  /// For tracing: the cell of the node at a position of the program.
  struct NodeCell {
    Cell cell = 0;
    int position = 0;
  };
  /// A part of one of the Code's lists.
  struct Part {
    int first = 0;
    int count = 0;

    template <class Item>
    std::span<const Item> of(const std::vector<Item>& items) const {
      return {items.data() + first, static_cast<std::size_t>(count)};
    }
  };

  Part constants, inputs, steps, node_cells;
  Cell result = 0;
  Cell bound = 0;  ///< A branch asks whether the result is less than this.
};

struct FunctionCall {
  const Primitive* function = nullptr;
  std::array<Calculation::Cell, max_arity> arguments{};
};

struct Instruction {
  enum class Kind : std::uint8_t {
    // These end a decision, or try to.
    move,  ///< Plays `operand`.
    act,   ///< Plays what `primitive` makes of the arguments, once or until it is done.
    rate,  ///< Plays the candidate that the calculation `operand` rates highest.
    begin_pass,

    read,          ///< Branches on whether the readings under the mask `operand` are `index`.
    test,          ///< Branches on the sensor call `operand`.
    less,          ///< Branches on the calculation `operand`.
    choose,        ///< Goes to the target that `primitive` picks, of `index` from `operand` on.
    set_literal,   ///< Makes the bits of `operand` the argument `index`.
    set_number,    ///< Makes the value of the calculation `operand` the argument `index`.
    store,         ///< Writes that value to the register `index`.
    begin_repeat,  ///< Sets the counter `index` to `operand`.
    end_repeat,    ///< Goes back to `next` until the counter `index` is spent.
    mark,          ///< Notes that `operand` nodes run, from the position `index` on.
  };

  Kind kind = Kind::begin_pass;
  int next = 0;
  int otherwise = 0;  ///< Where a branch goes if its condition fails.
  int operand = 0;
  std::uint16_t index = 0;
  PrimitiveId primitive = 0;
};

/// A program as jumps: sequences and logic have become addresses, and cost nothing when it runs.
/// Its first instruction begins a pass. It must not outlive its language.
struct Code {
  const Language* language = nullptr;
  std::vector<Instruction> instructions;
  std::vector<SensorCall> tests;
  std::vector<Calculation> calculations;
  std::vector<Calculation::Constant> constants;
  std::vector<SensorCall> inputs;
  std::vector<Calculation::Step> steps;
  std::vector<Calculation::NodeCell> node_cells;
  std::vector<FunctionCall> function_calls;
  std::vector<float> parameters;
  std::vector<int> targets;
  int cells = 0;
  int calls = 0;
  int counters = 0;
  int registers = 0;  ///< One more than the highest that it names.
};

/// With `on`, a Controller tells which nodes ran on each tick, and what their values were.
enum class Tracing : std::uint8_t { off, on };

std::shared_ptr<const Code> compile_code(Tree program, const Language& language,
                                         Tracing tracing = Tracing::off);

}  // namespace gparcade
