#include <nanobind/stl/string_view.h>

#include "experiments/io/interrupt.hpp"
#include "experiments/io/version.hpp"
#include "gp/support/cancellation.hpp"
#include "python/native/bridge.hpp"

NB_MODULE(_native, module) {
  using namespace gparcade;
  using namespace gparcade::python;
  module.attr("version") = version();
  const nb::exception<InputError> input_error(module, "InputError", PyExc_ValueError);
  const nb::exception<EnvironmentFailure> failure(module, "EnvironmentFailure", PyExc_RuntimeError);
  const nb::exception<Interrupted> interrupted(module, "Interrupted", PyExc_KeyboardInterrupt);
  const nb::exception<Cancelled> cancelled(module, "Cancelled", interrupted);
  bind_commands(module);
  bind_players(module);
  bind_game_lanes(module);
}
