#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <typeinfo>
#include <vector>

#include "gp/game/game.hpp"
#include "gp/play/batch.hpp"
#include "gp/play/session.hpp"

namespace gparcade {

class LaneFleet;
class SharedEpisode;
class WayChooser;
enum class WayToPlay : std::uint8_t;

/// A game with its options set and its type erased. The erasure is paid once for a batch, never for a tick.
class Arena {
 public:
  Arena();
  virtual ~Arena() = default;

  const Language& language() const { return manual.language; }
  /// The fastest form of a program that this game can play.
  virtual Strategy compile(Tree program) const;

  /// Plays each strategy in each episode, on all free threads. The outcomes come strategy by strategy.
  virtual std::vector<Outcome> play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                                    Mode mode) const;
  /// The true scores of one strategy.
  std::vector<Outcome> score(const Strategy& strategy, std::vector<Seed> seeds) const;

  virtual const std::type_info& game_type() const { return typeid(void); }
  virtual std::unique_ptr<Session> begin(Seed seed) const = 0;

  /// Of trimmed, upper-case text. Real numbers have spaces between them.
  virtual std::optional<AnyAction> parse_action(std::string_view text) const;
  virtual std::string action_name(const AnyAction& action) const;

  /// These give nothing where the game lacks the function of that name: see gp/game/game.hpp.
  virtual std::optional<std::string> describe_level(Seed seed) const = 0;
  virtual std::optional<bool> winnable(Seed seed) const = 0;
  virtual std::optional<std::string> dead_end(Seed seed) const = 0;
  virtual std::optional<std::string> level_source(Seed seed) const = 0;
  virtual std::optional<std::string> preview(const Preview& request) const = 0;
  virtual void declare_controls(Controls& controls) const = 0;

  std::string name;
  Manual manual;
  bool has_chance = true;
  bool can_be_won = true;
  bool thread_safe = true;  ///< If not, `play` sees to that, but Sessions must be kept to one thread.
  bool dear_ticks = false;  ///< Then a run has smaller defaults.
  std::optional<double> perfect_score;
  std::string trace_columns = "score";
  std::string
      python_policy;  ///< What `inspect --format python` ends with, where the game is played from Python.

 protected:
  virtual bool plays_automata() const { return false; }
  /// Sets `Batch::appraise`, if the batch player's own outcomes will not do.
  virtual void prepare_automata(Batch& /*batch*/) const {}
  virtual void play_automata(Batch& /*batch*/) const {}
  virtual void play_one_by_one(Batch& /*batch*/) const {}
  virtual std::unique_ptr<SharedEpisode> begin_shared(const Batch& batch, std::size_t episode) const;
  virtual std::unique_ptr<LaneFleet> open_fleet(const Batch& batch) const;

  /// What the game allows.
  struct Abilities {
    NotesBy notes_by = NotesBy::anything;
    bool has_memory = true;
    bool forks = false;
    bool steps_many = false;  ///< With one call, or as vector code.
  };
  Abilities abilities_;

 private:
  void play_programs(std::vector<Batch::Entrant> programs, const Episodes& episodes, Mode mode) const;
  void play_in_way(WayToPlay way, std::vector<Batch::Entrant> entrants, const Episodes& episodes,
                   Mode mode) const;
  /// Calls `work` on each thread that the batch can keep busy.
  void on_threads(const Batch& batch, const std::function<void()>& work) const;

  std::shared_ptr<WayChooser> chooser_;
};

}  // namespace gparcade
