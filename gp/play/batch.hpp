#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <optional>
#include <span>

#include "gp/game/outcome.hpp"
#include "gp/play/episodes.hpp"
#include "gp/play/strategy.hpp"

namespace gparcade {

/// Only in training may a game cut short an episode that it finds hopeless.
enum class Mode : std::uint8_t { training, scoring };

/// One player in one episode.
struct Match {
  const Strategy* strategy = nullptr;
  std::size_t episode = 0;
  Outcome* outcome = nullptr;  ///< Whoever plays the match writes this, with its ticks.
};

/// Matches that wait to be played. A game's `play_batch` takes them until none is left, and other threads do
/// the same meanwhile. It is given only strategies that are automata.
class Batch {
 public:
  /// A strategy, and where the outcomes of its episodes go.
  struct Entrant {
    const Strategy* strategy = nullptr;
    Outcome* outcomes = nullptr;
  };

  Batch(std::span<const Entrant> entrants, const Episodes& episodes, Mode mode)
      : entrants_(entrants), episodes_(episodes), mode_(mode) {}

  /// Matches that one thread has reserved.
  struct Claim {
    std::size_t next = 0;
    std::size_t end = 0;
  };

  std::optional<Match> take() { return match(take_number()); }

  /// For short matches. While plenty are left it reserves several, so that threads seldom meet.
  std::optional<Match> take(Claim& claim) {
    if (claim.next == claim.end) {
      const std::size_t count = std::clamp<std::size_t>((size() - std::min(size(), claim.end)) / 128, 1, 24);
      claim.next = taken_.fetch_add(count, std::memory_order_relaxed);
      claim.end = claim.next + count;
    }
    return match(claim.next++);
  }

  /// For a player that divides the batch in its own way: 0, 1, 2 and so on, each to one caller.
  std::size_t take_number() { return taken_.fetch_add(1, std::memory_order_relaxed); }

  std::size_t size() const { return entrants_.size() * episodes_.size(); }
  bool all_taken() const { return taken_.load(std::memory_order_relaxed) >= size(); }
  std::span<const Entrant> entrants() const { return entrants_; }
  const Episodes& episodes() const { return episodes_; }
  Mode mode() const { return mode_; }

  /// Where this is set, it makes a match's outcome from the game's last State and the ticks.
  std::function<Outcome(const void* state, std::int64_t ticks)> appraise;

 private:
  std::optional<Match> match(std::size_t index) const {
    if (index >= size()) return std::nullopt;
    const Entrant& entrant = entrants_[index / episodes_.size()];
    const std::size_t episode = index % episodes_.size();
    return Match{entrant.strategy, episode, entrant.outcomes + episode};
  }

  std::span<const Entrant> entrants_;
  const Episodes& episodes_;
  Mode mode_;
  alignas(64) std::atomic<std::size_t> taken_ = 0;
};

}  // namespace gparcade
