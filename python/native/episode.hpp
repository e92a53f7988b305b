#pragma once

#include <chrono>
#include <unordered_map>

#include "python/native/spaces.hpp"

namespace gparcade::python {

/// The copies of one environment in this process, and what they have been seen to do.
struct Stable {
  /// `recipe` is of the class in python/gparcade/_recipe.py.
  Stable(const nb::object& recipe, Spaces own_spaces);

  /// One step that was really made. Programs often act alike, and those that follow it need no environment.
  struct Step {
    AnyAction action;
    double reward = 0;
    bool ends = false;
    int first_sequel = -1;
    int next_sibling = -1;
  };

  Spaces spaces;
  std::string name;
  std::int64_t most_steps = 0;  ///< Beyond them, an environment without a time limit counts as endless.
  SharedObject make;
  SharedObject reset;
  std::vector<SharedObject> idle;

  bool records = false;  ///< Only where one episode is played at a time.
  std::vector<Step> steps;
  std::vector<float> observations;  ///< After each of those steps.
  std::unordered_map<Seed, int> starts;

  /// Called now and then during play, to show that the environment does not hang.
  SharedObject heartbeat;
  std::chrono::steady_clock::time_point last_beat;
};

/// One episode of a Gymnasium environment. Whatever goes wrong in it throws EnvironmentFailure.
class Episode {
 public:
  /// Without an environment, for a policy that is handed its observations.
  explicit Episode(std::size_t sensors) : observation(sensors) {}
  Episode(Stable& stable, Seed seed);
  Episode(Episode&&) = default;
  Episode& operator=(Episode&&) = default;
  ~Episode();

  /// False once it is over.
  bool step(const AnyAction& action);

  std::vector<float> observation;
  double score = 0;

 private:
  template <class Work>
  void guarded(Work work);
  void catch_up();
  Stable::Step make_step(const AnyAction& action);
  bool follow(const AnyAction& action);
  void record(const Stable::Step& step);

  Stable* stable_ = nullptr;
  Seed seed_ = 0;
  std::int64_t steps_ = 0;
  bool is_over_ = false;
  int recorded_ = -1;                ///< Its latest step among the stable's.
  std::vector<AnyAction> followed_;  ///< Until it needs an environment.
  SharedObject environment_;
};

}  // namespace gparcade::python
