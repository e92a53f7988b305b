#include "experiments/inspect/python_export.hpp"

#include <fmt/ranges.h>

#include "experiments/inspect/python_body.hpp"
#include "experiments/io/json.hpp"
#include "gp/program/arithmetic.hpp"

namespace gparcade {
namespace {

constexpr auto module_pattern = R"("""A player that was exported by gparcade. It needs only NumPy."""

import math

import numpy as np

GAME = {game}
LARGEST, NEGLIGIBLE = {largest}, {negligible}
RESTING = {resting}  # The candidate that a sensor is asked about outside a rating.


def number(x):
    """As a program has it: in single precision, and never infinite or NaN."""
    x = float(np.float32(max(min(x, LARGEST), -LARGEST))) if x == x else 0.0
    return 0.0 if abs(x) <= NEGLIGIBLE else x


def add(x, y):
    return number(x + y)


def subtract(x, y):
    return number(x - y)


def multiply(x, y):
    return number(x * y)


def divide(x, y):
    return 1.0 if y == 0 else number(x / y)


def select(x, y, u, v):
    return u if x <= y else v


def less(x, y):
    return x < y


def sin(x):
    return number(math.sin(x))


def cos(x):
    return number(math.cos(x))


def tanh(x):
    return number(math.tanh(x))


def exp(x):
    return number(math.exp(min(x, 100.0)))


def log(x):
    return 0.0 if x == 0 else number(math.log(abs(x)))


def sqrt(x):
    return number(math.sqrt(abs(x)))


class Controller:
    """Make one for each episode, and call it on each tick that needs a decision.

    `ask(name, *arguments)` gives the value of a sensor, or the code of a computed action. A sensor of candidates
    gets the candidate first. An action that lasts gets the ticks that it has lasted, and gives None once it is
    done. `ask("candidates")` lists the choices to rate, and `ask("commit", candidate)` is the action for one.
    """

    def __init__(self):
        self.registers = [0.0] * {registers}
        self.decisions = 0
        self.actions = self.passes()

    def __call__(self, ask):
        self.ask = ask
        action = next(self.actions)
        self.decisions += 1
        return action

    def passes(self):
        while True:
            began = self.decisions
            yield from self.program()
            if self.decisions == began:
                yield {idle}

    def rounds(self, count):
        # A round that took no tick would only do the same again.
        for _ in range(count):
            began = self.decisions
            yield
            if self.decisions == began:
                return

    def lasting(self, name, *arguments):
        elapsed = 0
        while (action := self.ask(name, elapsed, *arguments)) is not None:
            yield action
            elapsed += 1

    def rate(self, rating):
        return self.ask("commit", max(self.ask("candidates"), key=rating))
{methods}{policy})";

}  // namespace

std::string python_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string as_python(Tree program, const Arena& arena) {
  const Language& language = arena.language();
  const Primitive* const real = language.real_action();
  return fmt::format(
      fmt::runtime(module_pattern), fmt::arg("game", python_string(arena.name)),
      fmt::arg("largest", double{largest_number}), fmt::arg("negligible", double{negligible_number}),
      fmt::arg("resting", language.rating.resting), fmt::arg("registers", language.registers()),
      fmt::arg("idle", real != nullptr ? fmt::format("[0.0] * {}", real->slots.size()) : "0"),
      fmt::arg("methods", python_methods_of(program, language)), fmt::arg("policy", arena.python_policy));
}

}  // namespace gparcade
