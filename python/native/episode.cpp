#include "python/native/episode.hpp"

#include <nanobind/stl/string.h>

#include <algorithm>
#include <cmath>

namespace gparcade::python {
namespace {

constexpr std::size_t most_recorded_bytes = 64 << 20;

}  // namespace

Stable::Stable(const nb::object& recipe, Spaces own_spaces)
    : spaces(std::move(own_spaces)),
      name(nb::cast<std::string>(recipe.attr("name"))),
      most_steps(nb::cast<std::int64_t>(recipe.attr("most_steps"))),
      make(shared(recipe.attr("make"))),
      reset(shared(recipe.attr("reset"))) {}

template <class Work>
void Episode::guarded(Work work) {
  const nb::gil_scoped_acquire lock;
  const auto failure = [&](const std::string& cause) {
    environment_.reset();
    return EnvironmentFailure(fmt::format("{} failed {} of the episode with seed {}: {}", stable_->name,
                                          steps_ == 0 ? "at the start" : fmt::format("in step {}", steps_),
                                          seed_, cause));
  };
  try {
    work();
  } catch (const nb::python_error& error) {
    throw failure(described(error));
  } catch (const EnvironmentFailure& error) {
    throw failure(error.what());
  }
}

Episode::Episode(Stable& stable, Seed seed)
    : observation(stable.spaces.sensors.size()), stable_(&stable), seed_(seed) {
  if (stable.steps.size() * (sizeof(Stable::Step) + sizeof(float) * observation.size()) >
      most_recorded_bytes) {
    stable.steps.clear();
    stable.observations.clear();
    stable.starts.clear();
  }
  if (const auto known = stable.starts.find(seed); stable.records && known != stable.starts.end()) {
    recorded_ = known->second;
    std::copy_n(&stable.observations[recorded_ * observation.size()], observation.size(),
                observation.begin());
    return;
  }
  guarded([&] { catch_up(); });
  record({});
  if (stable.records) stable.starts[seed] = recorded_;
}

Episode::~Episode() {
  if (!environment_) return;
  const nb::gil_scoped_acquire lock;
  stable_->idle.push_back(std::move(environment_));
}

bool Episode::step(const AnyAction& action) {
  ++steps_;
  if (environment_ || !follow(action))
    guarded([&] {
      if (!environment_) catch_up();
      if (!is_over_) record(make_step(action));
    });
  return !is_over_;
}

/// Brings an environment to where the recorded steps have led.
void Episode::catch_up() {
  if (stable_->idle.empty()) stable_->idle.push_back(shared((*stable_->make)()));
  environment_ = std::move(stable_->idle.back());
  stable_->idle.pop_back();
  const std::vector<float> expected = observation;
  stable_->spaces.read((*stable_->reset)(*environment_, seed_), observation);
  score = 0;
  for (const AnyAction& action : followed_)
    if (!is_over_) make_step(action);
  if (recorded_ < 0 || (observation == expected && !is_over_)) return;
  stable_->records = false;
  fmt::print(stderr, "{} does not repeat an episode from its seed, so this run will not repeat either.\n",
             stable_->name);
}

Stable::Step Episode::make_step(const AnyAction& action) {
  static const nb::handle step_name = PyUnicode_InternFromString("step");
  const nb::object result = environment_->attr(step_name)(stable_->spaces.for_step(action));
  if (!nb::isinstance<nb::tuple>(result) || nb::len(result) != 5)
    throw EnvironmentFailure("`step` must return observation, reward, terminated, truncated and info");
  const nb::tuple parts = nb::borrow<nb::tuple>(result);
  stable_->spaces.read(parts[0], observation);
  const auto reward = static_cast<double>(nb::float_(nb::handle(parts[1])));
  if (!std::isfinite(reward))
    throw EnvironmentFailure(std::isnan(reward) ? "the reward is NaN" : "the reward is infinite");
  score += reward;
  is_over_ = static_cast<bool>(nb::bool_(nb::handle(parts[2]))) ||
             static_cast<bool>(nb::bool_(nb::handle(parts[3])));
  if (!is_over_ && steps_ >= stable_->most_steps)
    throw EnvironmentFailure("it has no time limit, and seems never to end; set game.ticks");

  if (const auto now = std::chrono::steady_clock::now();
      stable_->heartbeat && now - stable_->last_beat > std::chrono::milliseconds(200)) {
    stable_->last_beat = now;
    (*stable_->heartbeat)();
  }
  return {action, reward, is_over_};
}

bool Episode::follow(const AnyAction& action) {
  int next = stable_->steps[recorded_].first_sequel;
  while (next >= 0 && stable_->steps[next].action != action) next = stable_->steps[next].next_sibling;
  if (next < 0) return false;
  recorded_ = next;
  followed_.push_back(action);
  std::copy_n(&stable_->observations[next * observation.size()], observation.size(), observation.begin());
  score += stable_->steps[next].reward;
  is_over_ = stable_->steps[next].ends;
  return true;
}

void Episode::record(const Stable::Step& step) {
  if (!stable_->records) return;
  std::vector<Stable::Step>& steps = stable_->steps;
  const int index = static_cast<int>(steps.size());
  steps.push_back(step);
  if (recorded_ >= 0) steps.back().next_sibling = std::exchange(steps[recorded_].first_sequel, index);
  stable_->observations.insert(stable_->observations.end(), observation.begin(), observation.end());
  recorded_ = index;
}

}  // namespace gparcade::python
