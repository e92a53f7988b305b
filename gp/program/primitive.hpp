#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gp/program/moment.hpp"

namespace gparcade {

/// A parameter is a literal that belongs to its parent: mutation nudges it, and nothing replaces it.
enum class Type : std::uint8_t { action, boolean, number, parameter };

/// One argument of a primitive.
struct Slot {
  Type type = Type::action;
  std::string name;
  float low = 0;  ///< The range of a parameter or of a real action, both ends included.
  float high = 0;
  bool whole = false;
  std::vector<std::string> words;  ///< Of a parameter that is written as a word; its value is the index.

  bool allows(float value) const {
    return value >= low && value <= high && (!whole || value == static_cast<float>(static_cast<int>(value)));
  }

  static Slot action(std::string name) { return {Type::action, std::move(name)}; }
  static Slot boolean(std::string name) { return {Type::boolean, std::move(name)}; }
  static Slot number(std::string name) { return {Type::number, std::move(name)}; }
  static Slot real(std::string name, float low, float high) {
    return {Type::parameter, std::move(name), low, high};
  }
  static Slot integer(std::string name, int low, int high) {
    return {Type::parameter, std::move(name), static_cast<float>(low), static_cast<float>(high), true};
  }
  static Slot word(std::string name, std::vector<std::string> words) {
    const auto last = static_cast<float>(words.size() - 1);
    return {Type::parameter, std::move(name), 0, last, true, std::move(words)};
  }
};

/// What a primitive does. The kinds up to `rate` are built in, and each is also its primitive's id.
enum class Op : std::uint8_t {
  constant,
  parameter,
  sequence2,
  sequence3,
  repeat,
  branch,
  always,
  never,
  both,
  either,
  negate,
  less,
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  select,
  sin,
  cos,
  tanh,
  exp,
  log,
  sqrt,
  abs,
  store,
  recall,
  rate,

  move,            ///< A fixed action of one tick.
  act,             ///< An action of one tick that the game computes.
  lasting_act,     ///< An action that lasts until the game says that it is done.
  real_act,        ///< An action of one tick whose arguments are the game's real numbers.
  choose,          ///< Runs the one of its actions that the game picks.
  test,            ///< A boolean sensor or function.
  branch_on_test,  ///< The conditional of a boolean sensor: its arguments, then two actions.
  measure,         ///< A numeric sensor or function.

  program,  ///< These three belong to defined functions: see functions.hpp.
  call,
  argument,
};

constexpr bool is_binary_arithmetic(Op op) { return op >= Op::add && op <= Op::maximum; }
constexpr bool is_unary_arithmetic(Op op) { return op >= Op::sin && op <= Op::abs; }

constexpr int max_reading_bits = 9;
/// A set of values that a game's packed readings can have.
using Patterns = std::bitset<1 << max_reading_bits>;

/// A boolean sensor that is a field of the game's packed readings: true if `(readings & mask) == value`.
struct Reading {
  std::uint32_t mask = 0;
  std::uint32_t value = 0;

  bool holds(std::uint32_t readings) const { return (readings & mask) == value; }
};

using PrimitiveId = std::uint16_t;

struct Primitive {
  std::string name;
  std::string help;
  Op op = Op::constant;
  Type type = Type::action;
  std::vector<Slot> slots;

  Action move = 0;
  std::function<MaybeAction(Moment&)> act;  ///< For `choose`, it gives which action to run.
  std::function<bool(Moment&)> test;
  Reading reading;         ///< In place of `test`, where its mask is not 0.
  Patterns patterns;       ///< Those in which `reading` holds.
  PrimitiveId sensor = 0;  ///< The boolean sensor that a conditional asks.
  /// Writes a value for each candidate.
  std::function<void(Moment&, const Candidates&, float* values)> measure;
  bool per_candidate = false;
  /// Asks a sensor in each of the flagged lanes, with one call. Not every game has these.
  std::function<void(Moment* const* lanes, std::uint64_t flags, const float* parameters, float* values)>
      sense_lanes;
  /// The same from a LaneSituation, for all lanes.
  std::function<void(Moment& all, float* values)> sense_vectors;
  int index = 0;  ///< Of a defined function, or of its argument.

  /// A sensor has only parameters. A function has arguments that the program works out.
  bool is_sensor() const {
    return (op == Op::test || op == Op::measure) &&
           std::ranges::all_of(slots, [](const Slot& slot) { return slot.type == Type::parameter; });
  }
};

}  // namespace gparcade
