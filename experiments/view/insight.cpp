#include "experiments/view/insight.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "gp/program/printer.hpp"

namespace gparcade::view {
namespace {

constexpr int most_candidates_shown = 4;

std::string short_number(float value) {
  return std::abs(value) < 10 ? fmt::format("{:.2g}", std::round(value * 100) / 100 + 0.0F)
                              : fmt::format("{:.5g}", std::round(value));
}

class Sensing {
 public:
  Sensing(const Language& language, Moment& now, Candidates candidates)
      : language_(language), now_(now), candidates_(candidates) {}

  /// Does nothing unless the node asks a sensor.
  void note(const Node& node, bool asked) {
    const Primitive& primitive = language_[node.primitive];
    const bool branches = primitive.op == Op::branch_on_test;
    const Primitive& sensor = branches ? language_[primitive.sensor] : primitive;
    if (!sensor.is_sensor()) return;
    const std::string label = sensor.name + label_of(node, language_).substr(primitive.name.size());
    const auto [place, is_new] = places_.try_emplace(label, sensors.size());
    if (is_new) sensors.push_back({label, values_of(sensor, node)});
    sensors[place->second].asked |= asked;
  }

  std::vector<SensorValues> sensors;

 private:
  std::vector<std::string> values_of(const Primitive& sensor, const Node& node) {
    std::array<float, max_arity> arguments{};
    for (int slot = 0; slot < std::ssize(sensor.slots); ++slot) arguments[slot] = node.child(slot).value();
    now_.arguments = arguments.data();
    now_.candidate = language_.rating.resting;
    if (sensor.op == Op::test) {
      const bool holds =
          sensor.reading.mask != 0 ? sensor.reading.holds(language_.readings.read(now_)) : sensor.test(now_);
      return {holds ? "yes" : "no"};
    }
    std::array<float, max_candidates> numbers{};
    sensor.measure(now_, candidates_, numbers.data());
    std::vector<std::string> values(sensor.per_candidate ? candidates_.count : 1);
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = short_number(numbers[i]);
    return values;
  }

  const Language& language_;
  Moment& now_;
  Candidates candidates_;
  std::map<std::string, std::size_t> places_;
};

}  // namespace

Insight look_into(const Timeline& timeline, const Language& language, Tree program, bool all_sensors) {
  Insight insight{std::vector<bool>(program.size())};
  const std::shared_ptr<Moment> sensed = timeline.session().moment_copy();
  Candidates candidates{{language.rating.resting}, 1};
  if (timeline.controller() != nullptr) {
    const std::shared_ptr<Moment> decided = timeline.session().moment_copy();
    Controller controller = *timeline.controller();
    const Action choice = controller(*decided);
    insight.choice = {choice, decided->reals};
    for (const int position : controller.trace().empty() ? timeline.latest_path() : controller.trace()) {
      insight.lit[position] = true;
      if (!program[position].is(Op::rate)) continue;
      candidates = language.rating.candidates(*sensed);
      if (candidates.count > most_candidates_shown) candidates = {{decided->candidate}, 1};
    }
  }

  Sensing sensing(language, *sensed, candidates);
  for (std::size_t position = 0; position < program.size(); ++position)
    sensing.note(program[position], insight.lit[position]);
  for (PrimitiveId id = 0; all_sensors && id < language.primitives().size(); ++id)
    if (language[id].slots.empty()) sensing.note(Node(id), false);
  insight.sensors = std::move(sensing.sensors);

  for (int i = 0; candidates.count > 1 && i < candidates.count; ++i) {
    sensed->candidate = candidates.codes[i];
    insight.candidates.push_back(language.rating.commit(*sensed));
  }
  return insight;
}

}  // namespace gparcade::view
