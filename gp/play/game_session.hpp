#pragma once

#include <fmt/format.h>

#include "gp/play/playthrough.hpp"
#include "gp/play/session.hpp"

namespace gparcade {

template <class G>
class GameSession final : public Session {
 public:
  GameSession(const G& game, const Manual& manual, Seed seed)
      : play_(game, game.start(seed)), manual_(manual) {}

  Moment& moment() override { return play_.now; }
  std::shared_ptr<Moment> moment_copy() const override {
    return std::make_shared<decltype(play_.now)>(play_.now);
  }
  bool asks() const override { return play_.asks(); }

  bool step(const AnyAction& action) override {
    play_.now.reals = action.reals;
    return play_.step(action.code);
  }

  Outcome outcome() override { return play_.outcome(manual_); }

  double score() const override { return play_.game.outcome(play_.state).score; }

  std::string trace_row() override {
    if constexpr (requires { play_.game.trace_columns; }) return play_.game.trace_row(play_.state);
    return fmt::format("{}", score());
  }

  void draw([[maybe_unused]] Picture& picture) const override {
    if constexpr (requires { play_.game.draw(play_.state, picture); }) play_.game.draw(play_.state, picture);
  }

  std::optional<AnyAction> steer([[maybe_unused]] const Pad& pad) const override {
    if constexpr (requires { play_.game.steer(play_.state, pad); })
      return any(play_.game.steer(play_.state, pad));
    return std::nullopt;
  }

  bool tweak([[maybe_unused]] char key) override {
    if constexpr (requires { play_.game.tweak(play_.state, key); }) return play_.game.tweak(play_.state, key);
    return false;
  }

 private:
  static AnyAction any(const AnyAction& action) { return action; }
  static AnyAction any(const RealAction& reals) { return {0, reals}; }

  Playthrough<G> play_;
  const Manual& manual_;
};

}  // namespace gparcade
