#pragma once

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

/// The actions of an episode, as `replay` reads them.
struct Recording {
  Seed seed = 0;
  std::vector<AnyAction> actions;
  bool cut_short = false;  ///< It ends where a key changed the game in a way that no action can.
};

/// One episode, which can also go back. The arena and the performer's program must outlive it.
class Timeline {
 public:
  Timeline(const Arena& arena, Performer performer, Seed seed);

  /// Without an action, the performer chooses. Does nothing once the episode is over.
  void step(std::optional<AnyAction> by_hand = {});
  /// Undoes the latest tick.
  void back();
  /// Offers a key to the game's `tweak`.
  bool tweak(char key);
  void restart(Seed seed);

  Seed seed() const { return seed_; }
  bool over() const { return over_; }
  std::int64_t tick() const { return session_->moment().tick; }
  Session& session() const { return *session_; }
  /// Null unless the performer is a program.
  const Controller* controller() const { return controller_ ? &*controller_ : nullptr; }
  /// The nodes that led to the action that was begun last. It may still be running.
  const std::vector<int>& latest_path() const { return latest_path_; }
  std::optional<AnyAction> latest_action() const;
  Recording recording() const;
  Picture picture(std::string switched = {}) const;

 private:
  /// A tick, or a tweak between two.
  struct Event {
    AnyAction action;
    bool by_hand = false;
    char tweak = 0;
  };

  const Arena& arena_;
  Performer performer_;
  std::shared_ptr<const Code> code_;
  Seed seed_ = 0;
  std::vector<Event> events_;
  std::unique_ptr<Session> session_;
  std::optional<Controller> controller_;
  std::vector<int> latest_path_;
  Policy policy_;
  bool over_ = false;
};

}  // namespace gparcade::view
