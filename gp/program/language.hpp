#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/program/dialect.hpp"
#include "gp/program/primitive.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

struct NamedSet {
  std::string name;
  std::string help;
  std::vector<std::string> primitives;
};

/// How `(rate EXPR)` works in a game.
struct Rating {
  Candidates (*candidates)(Moment&) = nullptr;
  Action (*commit)(Moment&) = nullptr;  ///< The action for the winner, which is `Moment::candidate`.
  int resting = 0;                      ///< The candidate that sensors are asked about outside `rate`.
};

/// Cheap boolean sensors that a game computes all at once, as a few bits.
struct Readings {
  int bits = 0;
  std::uint32_t (*read)(Moment&) = nullptr;
  Patterns possible = 1;  ///< Those that can occur.
};

/// All that a game's programs can say: the built-in primitives, then the game's own.
class Language {
 public:
  Language();

  PrimitiveId add(Primitive primitive);
  /// Adds one that belongs to a program's own functions. `find` never gives it, so its name may recur.
  PrimitiveId add_local(Primitive primitive);
  void retype(PrimitiveId local, Type type) { primitives_[local].type = type; }
  /// Adds the boolean sensor X and its conditional `if-X`.
  void add_test(Primitive test);

  const Primitive& operator[](PrimitiveId id) const { return primitives_[id]; }
  const std::vector<Primitive>& primitives() const { return primitives_; }
  /// Finds only what a program of this game may use.
  std::optional<PrimitiveId> find(std::string_view name) const;
  std::vector<std::string> names() const;

  std::vector<NamedSet> sets;  ///< The first is the default.
  Range constants{-1, 1};      ///< Where random constants are drawn from.
  Rating rating;
  Readings readings;
  Dialect dialect;

 private:
  bool usable(const Primitive& primitive) const;

  std::vector<Primitive> primitives_;
};

constexpr PrimitiveId id_of(Op built_in) { return static_cast<PrimitiveId>(built_in); }

/// "an action", "a boolean" and so on, for messages.
std::string_view described(Type type);

}  // namespace gparcade
