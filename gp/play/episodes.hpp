#pragma once

#include <concepts>
#include <memory>
#include <mutex>
#include <vector>

#include "gp/support/random.hpp"

namespace gparcade {

constexpr int max_episodes = 10'000'000;

/// Seeds of different uses never coincide.
enum class Use : std::uint8_t { evaluation = 1, training, validation, test };

/// The seeds numbered [first, first + count) of a use. They are below 10^15, so spreadsheets keep them whole.
std::vector<Seed> episode_seeds(Use use, Seed base, int count, std::uint64_t first = 0);

/// What `evaluate` plays: the seed itself, so that any episode can be repeated, and then others made from it.
std::vector<Seed> evaluation_seeds(Seed first, int count);

/// The episodes that some players meet, in one arena.
class Episodes {
 public:
  /// With `keep`, each start (a generated level, say) is made once for all who play it.
  enum class Starts : std::uint8_t { keep, discard };

  Episodes(std::vector<Seed> seeds, Starts starts)
      : seeds_(std::move(seeds)), kept_(starts == Starts::keep ? seeds_.size() : 0) {}

  std::size_t size() const { return seeds_.size(); }
  Seed seed(std::size_t episode) const { return seeds_[episode]; }

  template <class G>
  typename G::State start(const G& game, std::size_t episode) const {
    using State = typename G::State;
    if constexpr (std::copyable<State>) {
      if (!kept_.empty()) {
        Kept& kept = kept_[episode];
        std::call_once(kept.made, [&] { kept.state = std::make_shared<State>(game.start(seeds_[episode])); });
        return *static_cast<const State*>(kept.state.get());
      }
    }
    return game.start(seeds_[episode]);
  }

 private:
  struct Kept {
    std::once_flag made;
    std::shared_ptr<const void> state;
  };

  std::vector<Seed> seeds_;
  mutable std::vector<Kept> kept_;
};

}  // namespace gparcade
