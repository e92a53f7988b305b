#pragma once

#include <memory>
#include <string>

#include "gp/game/game.hpp"

namespace gparcade {

/// One episode that is played tick by tick from outside: for replays, profiles and viewers.
/// It must not outlive its arena.
class Session {
 public:
  virtual ~Session() = default;

  /// What to hand to a policy or a sensor.
  virtual Moment& moment() = 0;
  /// A copy of it, which can be asked without effect on the episode. It is good until the next step.
  virtual std::shared_ptr<Moment> moment_copy() const = 0;
  /// False on a tick that needs no decision. No policy is asked then, and action 0 is played.
  virtual bool asks() const = 0;
  /// False once the episode is over.
  virtual bool step(const AnyAction& action) = 0;
  virtual Outcome outcome() = 0;
  /// That of the outcome, but quick enough to ask on every tick.
  virtual double score() const = 0;
  /// The values of the arena's `trace_columns`.
  virtual std::string trace_row() = 0;

  /// These do nothing where the game lacks the function of that name: see gp/game/game.hpp.
  virtual void draw(Picture& picture) const = 0;
  virtual std::optional<AnyAction> steer(const Pad& pad) const = 0;
  virtual bool tweak(char key) = 0;

  /// What a Policy or a Controller plays on this tick.
  template <class Decide>
  AnyAction choice_of(Decide& decide) {
    if (!asks()) return {};
    const Action action = decide(moment());
    return {action, moment().reals};
  }

  /// One tick under a Policy or a Controller.
  template <class Decide>
  bool step_with(Decide& decide) {
    return step(choice_of(decide));
  }
};

}  // namespace gparcade
