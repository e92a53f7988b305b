#pragma once

#include <span>

#include "python/native/bridge.hpp"

namespace gparcade::python {

/// An environment's observations and actions as a program meets them. It is made from the class of this name
/// in python/gparcade/_spaces.py. Its functions need the interpreter's lock.
struct Spaces {
  enum class Actions : std::uint8_t { discrete, multi_binary, box };

  explicit Spaces(const nb::object& described);

  /// Throws EnvironmentFailure for NaN, or for the wrong number of values.
  void read(nb::handle observation, std::span<float> values) const;
  /// What `env.step` takes.
  nb::object for_step(const AnyAction& action) const;

  std::vector<std::string> sensors;  ///< One that has no name is left out of the language.
  std::vector<bool> is_boolean;
  Actions actions = Actions::discrete;
  std::vector<std::string> action_names;  ///< Of each choice, switch or number.
  std::vector<float> low, high;

 private:
  int first_action_ = 0;
  bool is_plain_array_ = false;
  SharedObject flatten_;
  SharedObject blank_action_;
};

}  // namespace gparcade::python
