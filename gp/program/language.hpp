#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/program/dialect.hpp"
#include "gp/program/primitive.hpp"
#include "gp/support/settings.hpp"

namespace gparcade {

constexpr int default_registers = 4, max_registers = 256;

constexpr PrimitiveId id_of(Op built_in) { return static_cast<PrimitiveId>(built_in); }

struct NamedSet {
  std::string name;
  std::string help;
  std::vector<std::string> primitives;
};

/// How `(rate EXPR)` works in a game.
struct Rating {
  std::function<Candidates(Moment&)> candidates;
  std::function<Action(Moment&)> commit;  ///< The action for the winner, which is `Moment::candidate`.
  int resting = 0;                        ///< The candidate that sensors are asked about outside `rate`.
};

/// Cheap boolean sensors that a game computes all at once, as a few bits.
struct Readings {
  int bits = 0;
  std::function<std::uint32_t(Moment&)> read;
  Patterns possible = 1;  ///< Those that can occur.
};

/// All that a game's programs can say: the built-in primitives, then the game's own.
class Language {
 public:
  Language();

  /// Throws std::logic_error for one that no program could use. It hides a built-in function of its name.
  PrimitiveId add(Primitive primitive);
  /// Adds one that belongs to a program's own functions. `find` never gives it, so its name may recur.
  PrimitiveId add_local(Primitive primitive);
  void retype(PrimitiveId local, Type type) { primitives_[local].type = type; }
  /// Adds the boolean sensor X and its conditional `if-X`.
  void add_test(Primitive test);
  void add_real_action(std::string name, std::string help, std::vector<Slot> numbers);
  void add_readings(int bits, std::function<std::uint32_t(Moment&)> read, bool (*possible)(std::uint32_t));
  void add_set(NamedSet set);
  /// How many registers `store` and `recall` can name.
  void set_registers(int count);
  /// Call this once all is declared. Throws std::logic_error where the declarations do not fit together.
  void check() const;

  const Primitive& operator[](PrimitiveId id) const { return primitives_[id]; }
  const std::vector<Primitive>& primitives() const { return primitives_; }
  /// Finds only what a program of this game may use.
  std::optional<PrimitiveId> find(std::string_view name) const;
  std::vector<std::string> names() const;
  int registers() const { return static_cast<int>((*this)[id_of(Op::recall)].slots[0].high) + 1; }
  /// The primitive that plays the game's real numbers, whose slots hold their ranges. Null in other games.
  const Primitive* real_action() const { return real_action_ ? &primitives_[*real_action_] : nullptr; }

  std::vector<NamedSet> sets;  ///< The first is the default.
  Range constants{-1, 1};      ///< Where random constants are drawn from.
  Rating rating;
  Readings readings;
  Dialect dialect;

 private:
  bool usable(const Primitive& primitive) const;

  std::vector<Primitive> primitives_;
  std::optional<PrimitiveId> real_action_;
};

/// Reads the key `memory.registers`.
void read_memory(Settings& settings, Language& language);

/// "an action", "a boolean" and so on, for messages.
std::string_view described(Type type);

}  // namespace gparcade
