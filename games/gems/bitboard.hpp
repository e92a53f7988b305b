#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "games/grid/bit_rows.hpp"

namespace gparcade::gems {

/// A set of cells has a bit for each. The next higher bit is the cell to the right.
using Word = std::uint64_t;
using Bitboard = std::vector<Word>;
using Bits = std::span<const Word>;

constexpr int word_bits = 64;

constexpr int word_of(int cell) { return cell >> 6; }
constexpr Word bit_of(int cell) { return Word{1} << (cell & (word_bits - 1)); }
constexpr int lowest_cell(int word, Word bits) { return word * word_bits + std::countr_zero(bits); }

inline bool holds(Bits set, int cell) { return (set[word_of(cell)] & bit_of(cell)) != 0; }
inline void add(std::span<Word> set, int cell) { set[word_of(cell)] |= bit_of(cell); }

inline bool any(Bits set) { return std::reduce(set.begin(), set.end(), Word{0}, std::bit_or()) != 0; }

inline bool overlap(Bits a, Bits b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), Word{0}, std::bit_or(), std::bit_and()) != 0;
}

inline int count_common(Bits a, Bits b) {
  int count = 0;
  for (std::size_t word = 0; word < a.size(); ++word) count += grid::count_bits(a[word] & b[word]);
  return count;
}

inline int count(Bits set) { return count_common(set, set); }

template <class Visit>
void for_each_cell(Bits set, Visit visit) {
  for (int word = 0; word < std::ssize(set); ++word)
    for (Word bits = set[word]; bits != 0; bits &= bits - 1) visit(lowest_cell(word, bits));
}

/// The cells of one word that lie directly right, or left, of a member of the set.
inline Word right_of(Bits set, int word) { return set[word] << 1 | set[word - 1] >> (word_bits - 1); }
inline Word left_of(Bits set, int word) { return set[word] >> 1 | set[word + 1] << (word_bits - 1); }

}  // namespace gparcade::gems
