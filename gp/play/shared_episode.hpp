#pragma once

#include <memory>

#include "gp/compile/interpreter.hpp"
#include "gp/play/playthrough.hpp"

namespace gparcade {

/// An episode as it stands for all the programs that have chosen alike so far.
class SharedEpisode {
 public:
  virtual ~SharedEpisode() = default;

  virtual std::unique_ptr<SharedEpisode> fork() const = 0;
  virtual Moment& moment() = 0;
  /// Plays any ticks that need no decision. False once the episode is over.
  virtual bool reach_decision() = 0;
  /// Plays one tick, and then does the same.
  virtual bool step(Action action) = 0;
  /// Plays to the end for the one program that is left.
  virtual void finish(Execution& run, Interpreter& interpreter) = 0;
  virtual Outcome outcome() = 0;
};

template <class G>
class GameSharedEpisode final : public SharedEpisode {
 public:
  GameSharedEpisode(const G& game, const Manual& manual, typename G::State start, Mode mode)
      : play_(game, std::move(start)), manual_(manual), mode_(mode) {}

  std::unique_ptr<SharedEpisode> fork() const override { return std::make_unique<GameSharedEpisode>(*this); }
  Moment& moment() override { return play_.now; }
  bool reach_decision() override { return play_.asks() || step(0); }

  bool step(Action action) override {
    for (; play_.step(action) && !play_.gives_up(mode_); action = 0)
      if (play_.asks()) return true;
    return false;
  }

  void finish(Execution& run, Interpreter& interpreter) override {
    do {
      throw_if_cancelled();
    } while (step(interpreter.decide(run, play_.now)));
  }

  Outcome outcome() override { return play_.outcome(manual_); }

 private:
  Playthrough<G> play_;
  const Manual& manual_;
  Mode mode_;
};

}  // namespace gparcade
