#pragma once

#include "experiments/view/gamepad.hpp"
#include "experiments/view/panel.hpp"

namespace gparcade::view {

constexpr Range speeds{1.0 / 16, 1024};

struct Opening {
  Seed seed = 0;
  std::int64_t tick = 0;  ///< The performer plays this far unseen.
  double speed = 1;
  bool paused = false;
};

/// An episode in front of a person: it takes keys and time, and gives screens. It knows no device.
class Show {
 public:
  /// Without a performer, the person plays. `latches` is for a device that reports no key releases.
  Show(const Arena& arena, const Performer& performer, const Opening& opening, bool latches);
  Show(const Show&) = delete;

  void press(char key);
  void release(char key) { gamepad_.release(key); }
  /// Plays the ticks that fall due. True if there were any.
  bool pass(double seconds);

  /// With `smooth`, things are on their way from the last tick to this one. It is good until the next call.
  Screen screen(bool smooth);
  bool is_gliding() const { return phase_ < 1; }
  bool has_quit() const { return quit_; }
  const Playback& playback() const { return playback_; }
  const Performer& performer() const { return performer_; }
  /// Of the latest attempt that has begun.
  Recording recording() const;

 private:
  bool runs() const { return !paused_ && !waiting_ && !helping_ && !playback_.over(); }
  bool takes_turns() const { return by_hand_ && controls_.steering == Controls::Steering::turns; }
  void command(char key);
  void step(bool glides);
  void restart(Seed seed);
  void restarted();
  /// Forgets the pictures, since the state has changed.
  void jumped();
  void refresh();
  TextLine footer() const;
  TextLines notice() const;

  const Arena& arena_;
  Performer performer_;
  Controls controls_;
  Playback playback_;
  Gamepad gamepad_;
  Panel panel_;
  Recording earlier_attempt_{.ticks = 0};

  double speed_;
  double phase_ = 1;  ///< How much of a tick's time has passed since the latest.
  bool paused_;
  bool by_hand_;
  bool waiting_;  ///< For the person's first key.
  bool helping_ = false;
  bool quit_ = false;

  std::string switched_;
  Picture before_;
  std::optional<Picture> now_;  ///< Empty until it is needed.
};

}  // namespace gparcade::view
