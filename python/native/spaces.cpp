#include "python/native/spaces.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cmath>

namespace gparcade::python {
namespace {

/// The numbers of a NumPy array, in place. A call of Python for them would cost a tenth of a cheap step.
class ArrayView {
 public:
  ArrayView(nb::handle array, int flags)
      : is_open_(PyObject_GetBuffer(array.ptr(), &view_, flags | PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) == 0) {
    if (!is_open_) PyErr_Clear();
  }
  ~ArrayView() {
    if (is_open_) PyBuffer_Release(&view_);
  }
  ArrayView(const ArrayView&) = delete;

  /// Hands them to `use` as a span, if there are so many and their type is a usual one.
  template <class Use>
  bool visit(std::size_t count, Use use) const {
    if (!is_open_ || static_cast<std::size_t>(view_.len) != count * view_.itemsize) return false;
    const std::string_view format = view_.format;
    if (format == "f") return use(std::span(static_cast<float*>(view_.buf), count)), true;
    if (format == "d") return use(std::span(static_cast<double*>(view_.buf), count)), true;
    if (format == "b") return use(std::span(static_cast<std::int8_t*>(view_.buf), count)), true;
    return false;
  }

 private:
  Py_buffer view_{};
  bool is_open_;
};

}  // namespace

Spaces::Spaces(const nb::object& described)
    : sensors(nb::cast<std::vector<std::string>>(described.attr("sensors"))),
      is_boolean(nb::cast<std::vector<bool>>(described.attr("is_boolean"))),
      actions(static_cast<Actions>(nb::cast<int>(described.attr("kind")))),
      action_names(nb::cast<std::vector<std::string>>(described.attr("action_names"))),
      low(nb::cast<std::vector<float>>(described.attr("low"))),
      high(nb::cast<std::vector<float>>(described.attr("high"))),
      first_action_(nb::cast<int>(described.attr("first_action"))),
      is_plain_array_(nb::cast<bool>(described.attr("is_plain_array"))),
      flatten_(shared(described.attr("flatten"))),
      blank_action_(shared(described.attr("blank_action"))) {}

void Spaces::read(nb::handle observation, std::span<float> values) const {
  const auto copy = [&](auto numbers) {
    std::ranges::transform(numbers, values.begin(), [](auto number) { return static_cast<float>(number); });
  };
  if (!(is_plain_array_ && ArrayView(observation, 0).visit(values.size(), copy)) &&
      !ArrayView((*flatten_)(observation), 0).visit(values.size(), copy))
    throw EnvironmentFailure(
        fmt::format("an observation does not have the {} numbers of its space", values.size()));
  for (std::size_t i = 0; i < values.size(); ++i)
    if (std::isnan(values[i]))
      throw EnvironmentFailure(fmt::format("the observation {} is NaN", in_quotes(sensors[i])));
}

nb::object Spaces::for_step(const AnyAction& action) const {
  if (actions == Actions::discrete) return nb::int_(first_action_ + action.code);
  nb::object array = (*blank_action_)();
  ArrayView(array, PyBUF_WRITABLE).visit(action_names.size(), [&]<class Number>(std::span<Number> numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i)
      numbers[i] = actions == Actions::box ? static_cast<Number>(action.reals[i])
                                           : static_cast<Number>(action.code >> i & 1);
  });
  return array;
}

}  // namespace gparcade::python
