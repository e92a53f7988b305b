#pragma once

#include <nanobind/nanobind.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "experiments/setup/catalog.hpp"

namespace gparcade::python {

namespace nb = nanobind;

/// A user's environment has raised, died, hung or given something that is no number.
struct EnvironmentFailure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A Python object that any thread may copy or drop without the interpreter's lock.
using SharedObject = std::shared_ptr<const nb::object>;

inline SharedObject shared(nb::object object) {
  return {new nb::object(std::move(object)), [](const nb::object* held) {
            const nb::gil_scoped_acquire lock;
            delete held;
          }};
}

/// As Python's last line of a traceback has it. The caller holds the lock.
inline std::string described(const nb::python_error& error) {
  return std::string(nb::str(error.type().attr("__name__")).c_str()) + ": " + nb::str(error.value()).c_str();
}

/// The built-in games and `gym`, whose environments `opener` opens: see python/gparcade/_gym.py.
Catalog catalog_with_gym(nb::object opener);

void bind_commands(nb::module_& module);
void bind_players(nb::module_& module);
void bind_game_lanes(nb::module_& module);

}  // namespace gparcade::python
