#pragma once

#include <string>
#include <string_view>

#include "gp/evolve/evolution.hpp"

namespace gparcade {

// A run's state as bytes, for checkpoints and for other processes. Primitives are packed as their ids.

std::string pack(const std::vector<Bulletin>& bulletins);
std::string pack(const History& history);
std::string pack(const Island& island);

/// Of another process of the same run.
std::vector<Bulletin> unpack_bulletins(std::string_view bytes);

/// A stored history, whose programs are not ready to be played. Faulty bytes throw std::runtime_error.
History unpack_counts(std::string_view bytes, std::uint32_t format);

/// Reads stored state, whose ids may be another release's. Faulty bytes throw std::runtime_error.
class Unpacker {
 public:
  /// `names` holds the name of each id as it was when the state was packed.
  Unpacker(const std::vector<std::string>& names, std::uint32_t format, const Evolution& evolution);

  History history(std::string_view bytes) const;
  Island island(std::string_view bytes) const;

 private:
  void restore(OwnedIndividual& individual) const;

  std::uint32_t format_;
  const Arena& arena_;
  const Criteria& criteria_;
  const Patience& patience_;
  std::vector<std::optional<PrimitiveId>> ids_;
  bool renumbered_ = false;
};

}  // namespace gparcade
