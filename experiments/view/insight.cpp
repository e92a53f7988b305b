#include "experiments/view/insight.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "experiments/view/captions.hpp"
#include "gp/program/printer.hpp"

namespace gparcade::view {
namespace {

constexpr std::size_t most_candidates_shown = 4;

/// Their indices, in order.
std::vector<std::size_t> best_rated(std::span<const float> ratings) {
  std::vector<std::size_t> best(ratings.size());
  std::iota(best.begin(), best.end(), 0);
  std::ranges::stable_sort(best, std::greater{}, [&](std::size_t i) { return ratings[i]; });
  best.resize(std::min(best.size(), most_candidates_shown));
  std::ranges::sort(best);
  return best;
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

/// Those that the program names, as they are before the decision.
std::vector<SensorValues> registers_of(Tree program, const std::vector<bool>& lit,
                                       std::span<const float> values) {
  std::map<std::size_t, bool> used;
  for (std::size_t position = 0; position < program.size(); ++position)
    if (const Node& node = program[position]; node.is(Op::store) || node.is(Op::recall))
      used[static_cast<std::size_t>(node.child(0).value())] |= lit[position];
  std::vector<SensorValues> registers;
  registers.reserve(used.size());
  for (const auto& [number, now] : used)
    registers.push_back({fmt::format("register {}", number), {short_number(values[number])}, now});
  return registers;
}

}  // namespace

Insight look_into(const Playback& playback, const Language& language, Tree program, bool all_sensors) {
  Insight insight{std::vector<bool>(program.size())};
  const std::shared_ptr<Moment> sensed = playback.session().moment_copy();
  Candidates candidates{{language.rating.resting}, 1};
  if (playback.controller() != nullptr) {
    const std::shared_ptr<Moment> decided = playback.session().moment_copy();
    Controller controller = *playback.controller();
    const Action choice = controller(*decided);
    insight.choice = {choice, decided->reals};
    for (const int position : controller.trace().empty() ? playback.latest_path() : controller.trace()) {
      insight.lit[position] = true;
      if (!program[position].is(Op::rate)) continue;
      candidates = language.rating.candidates(*sensed);
      insight.has_one_candidate = candidates.count == 1;
    }
    if (const std::span<const float> ratings = controller.ratings(); !ratings.empty()) {
      const Candidates all = std::exchange(candidates, {});
      for (const std::size_t i : best_rated(ratings)) {
        candidates.add(all.codes[i]);
        insight.ratings.push_back(short_number(ratings[i]));
      }
    }
  }

  Sensing sensing(language, *sensed, candidates);
  for (std::size_t position = 0; position < program.size(); ++position)
    sensing.note(program[position], insight.lit[position]);
  for (PrimitiveId id = 0; all_sensors && id < language.primitives().size(); ++id)
    if (language[id].slots.empty()) sensing.note(Node(id), false);
  if (playback.controller() != nullptr)
    insight.sensors = registers_of(program, insight.lit, playback.controller()->registers());
  insight.sensors.insert(insight.sensors.end(), sensing.sensors.begin(), sensing.sensors.end());

  for (int i = 0; candidates.count > 1 && i < candidates.count; ++i) {
    sensed->candidate = candidates.codes[i];
    insight.candidates.push_back(language.rating.commit(*sensed));
  }
  return insight;
}

}  // namespace gparcade::view
