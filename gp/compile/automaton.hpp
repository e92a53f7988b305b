#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "gp/program/program.hpp"
#include "gp/support/hash.hpp"

namespace gparcade {

/// A program that uses only packed readings and fixed moves, as a finite-state machine. It holds nothing that
/// cannot run. In a game of one reading each arm moves, so `choices` is itself the table
/// (where it resumes, reading) -> (its move, where it resumes next); other games expand it to a MoveTable.
/// It must not outlive its language.
struct Automaton {
  static constexpr int move_bits = 2;
  /// A MoveTable can address this many entries.
  static constexpr std::size_t max_entries = std::size_t{1} << (32 - move_bits - max_reading_bits);

  /// Plays `move` and resumes at the choice `next`; or, with `no_move`, goes on there in the same tick.
  struct Arm {
    static constexpr std::uint8_t no_move = 255;

    std::uint16_t next = 0;
    std::uint8_t move = no_move;
    std::uint8_t sensor = 0;  ///< The primitive that the arm's choice asks, or 0 if both arms are the same.

    bool moves() const { return move != no_move; }

    // For vector code, which holds an arm that moves as one word.
    static_assert(std::endian::native == std::endian::little);
    static int next_in(std::uint32_t word) { return static_cast<int>(word & 0xffff); }
    static Action move_in(std::uint32_t word) { return static_cast<Action>(word >> 16 & 0xff); }
  };
  /// Indexed by the sensor's answer.
  using Choice = std::array<Arm, 2>;

  /// The program starts at the first. In a tick, any other leads only to earlier ones.
  std::vector<Choice> choices;
  const Language* language = nullptr;

  Reading reading_of(const Choice& choice) const { return (*language)[choice[0].sensor].reading; }
  /// Equal for programs that differ only in code that cannot run, in tests between equal moves, or in how
  /// their sequences are bracketed.
  Hash fingerprint() const { return hash_of(choices); }
};

/// Gives nothing for a program that needs more than a table, or too large a one.
std::optional<Automaton> compile_automaton(Tree program, const Language& language);

}  // namespace gparcade
