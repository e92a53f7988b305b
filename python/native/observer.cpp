#include "python/native/observer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "gp/program/arithmetic.hpp"

namespace gparcade::python {
namespace {

/// All where they are few; else the middles of equal parts, the fewer the more parameters there are.
std::vector<float> grid_of(const Slot& slot, std::size_t parameters) {
  const int values = static_cast<int>(slot.high - slot.low) + 1;
  const int parts = parameters <= 2 ? 8 : parameters <= 4 ? 3 : 2;
  std::vector<float> grid;
  if (slot.whole && (values <= parts || !slot.words.empty()))
    for (int i = 0; i < values; ++i) grid.push_back(slot.low + static_cast<float>(i));
  else
    for (int i = 0; i < parts; ++i)
      grid.push_back(slot.low +
                     (slot.high - slot.low) * (static_cast<float>(i) + 0.5F) / static_cast<float>(parts));
  if (slot.whole)
    for (float& value : grid) value = std::round(value);
  return grid;
}

}  // namespace

Observer::Observer(const PrimitiveSet& primitives, std::vector<int> candidates)
    : language_(primitives.language()), candidates_(std::move(candidates)) {
  std::set<PrimitiveId> sensors;
  for (const PrimitiveId id : primitives.members()) {
    const PrimitiveId asked = language_[id].op == Op::branch_on_test ? language_[id].sensor : id;
    if (language_[asked].is_sensor()) sensors.insert(asked);
    rates_ = rates_ || language_[asked].per_candidate;
  }
  for (const PrimitiveId id : sensors) {
    if (language_[id].reading.mask == 0) continue;
    readings_.push_back(language_[id].reading);
    names.push_back(language_[id].name);
  }
  for (const int code : rates_ ? candidates_ : std::vector<int>())
    names.push_back(fmt::format("candidate {} is open", code));
  is_boolean.resize(names.size(), true);
  for (const PrimitiveId id : sensors)
    if (language_[id].reading.mask == 0) add_calls({&language_[id]}, language_[id].name);
}

void Observer::add_calls(SensorCall call, const std::string& name) {
  const std::vector<Slot>& slots = call.sensor->slots;
  if (call.parameters.size() < slots.size()) {
    const Slot& slot = slots[call.parameters.size()];
    for (const float value : grid_of(slot, slots.size())) {
      SensorCall longer = call;
      longer.parameters.push_back(value);
      add_calls(longer, slot.words.empty() ? fmt::format("{} {}", name, value)
                                           : name + ' ' + slot.words[static_cast<int>(value)]);
    }
    return;
  }
  if (!call.sensor->per_candidate) names.push_back(name);
  for (const int code : call.sensor->per_candidate ? candidates_ : std::vector<int>())
    names.push_back(fmt::format("{} of candidate {}", name, code));
  is_boolean.resize(names.size(), call.sensor->op == Op::test);
  calls_.push_back(std::move(call));
}

void Observer::observe(Moment& now, float* row) const {
  if (!readings_.empty()) {
    const std::uint32_t bits = language_.readings.read(now);
    for (const Reading& reading : readings_)
      *row++ = static_cast<float>(static_cast<int>(reading.holds(bits)));
  }
  if (calls_.empty()) return;
  std::array<float, max_candidates> values{};
  const Candidates offered = rates_ ? language_.rating.candidates(now) : Candidates();
  values.fill(1);
  if (rates_) row = observe_candidates(values.data(), offered, row);
  for (const auto& [sensor, parameters] : calls_) {
    now.arguments = parameters.data();
    now.candidate = language_.rating.resting;
    if (sensor->op == Op::test)
      values[0] = sensor->test(now) ? 1 : 0;
    else
      sensor->measure(now, offered, values.data());
    if (sensor->per_candidate)
      row = observe_candidates(values.data(), offered, row);
    else
      *row++ = sensed(values[0]);
  }
}

/// A candidate that is not on offer reads as 0.
float* Observer::observe_candidates(const float* values, const Candidates& offered, float* row) const {
  const std::span codes = std::span(offered.codes).first(offered.count);
  for (const int code : candidates_) {
    const auto place = std::ranges::find(codes, code);
    *row++ = place == codes.end() ? 0 : sensed(values[place - codes.begin()]);
  }
  return row;
}

}  // namespace gparcade::python
