#pragma once

#include <functional>
#include <limits>
#include <optional>

#include "gp/compile/controller.hpp"
#include "gp/game/picture.hpp"
#include "gp/play/arena.hpp"

namespace gparcade::view {

/// Who plays when nobody is at the keys: a program, a scripted agent, or neither.
struct Performer {
  std::string name;
  Tree program;
  const Agent* agent = nullptr;

  bool exists() const { return !program.empty() || agent != nullptr; }
};

/// What a person did on a tick, or just before it. The performer's own choices can be made again.
struct Intervention {
  std::int64_t tick = 0;
  AnyAction action;
  char tweak = 0;  ///< A key for the game's `tweak`, in place of an action.
};

/// All that it takes to play an episode again.
struct Recording {
  Seed seed = 0;
  std::int64_t ticks = std::numeric_limits<std::int64_t>::max();
  std::vector<Intervention> interventions;
  bool cut_short = false;  ///< It ends where a key changed the game in a way that no action can.
};

/// One episode, which can also go back. The arena and the performer's program must outlive it.
class Playback {
 public:
  Playback(const Arena& arena, Performer performer, Seed seed);

  /// Without an action, the performer chooses. Does nothing once the episode is over.
  void step(std::optional<AnyAction> by_hand = {});
  /// Undoes the latest tick.
  void back();
  /// Offers a key to the game's `tweak`.
  bool tweak(char key);
  void restart(Seed seed);
  /// Plays a recording from its start.
  void repeat(const Recording& recording, const std::function<void()>& after_each_tick = {});

  const Arena& arena() const { return arena_; }
  Seed seed() const { return seed_; }
  bool over() const { return over_; }
  std::int64_t tick() const { return session_->moment().tick; }
  Session& session() const { return *session_; }
  /// Null unless the performer is a program.
  const Controller* controller() const { return controller_ ? &*controller_ : nullptr; }
  /// The nodes that led to the action that was begun last. It may still be running.
  const std::vector<int>& latest_path() const { return latest_path_; }
  std::optional<AnyAction> latest_action() const { return latest_action_; }
  Recording recording() const;
  Picture picture(std::string switched = {}) const;

 private:
  const Arena& arena_;
  Performer performer_;
  std::shared_ptr<const Code> code_;
  Seed seed_ = 0;
  std::vector<Intervention> interventions_;
  std::optional<AnyAction> latest_action_;
  std::unique_ptr<Session> session_;
  std::optional<Controller> controller_;
  std::vector<int> latest_path_;
  Policy policy_;
  bool over_ = false;
};

}  // namespace gparcade::view
