#pragma once

#include "games/gems/bitboard.hpp"

namespace gparcade::gems {

/// The cells that the sweep has to visit. The others sleep, so that a tick costs only what moves.
class Agenda {
 public:
  explicit Agenda(int words = 0) : words_(words), busy_(word_of(words) + 1) {}

  /// The cell is visited in every sweep until it is dismissed; in this one too, if that has yet to pass it.
  void wake(int cell) {
    words_[word_of(cell)].awake |= bit_of(cell);
    add(busy_, word_of(cell));
  }
  /// Wakes the cell for the sweeps after this tick's.
  void postpone(int cell) {
    wake(cell);
    words_[word_of(cell)].fresh |= cell > swept_to_ ? bit_of(cell) : 0;
  }
  void dismiss(int cell) { words_[word_of(cell)].awake &= ~bit_of(cell); }

  /// Visits the awake cells in rising order. A visit may change the agenda.
  template <class Visit>
  void sweep(Visit visit) {
    int first_word = 0;
    for (Word& busy : busy_) {
      for (Word due = busy; due != 0; due = busy & above_lowest(due)) {
        const int word = first_word + std::countr_zero(due);
        if (!sweep_word(word, visit)) busy ^= due & -due;
      }
      first_word += word_bits;
    }
    swept_to_ = 0;
  }

 private:
  struct Marks {
    Word awake = 0;
    Word fresh = 0;  ///< Only ahead of the sweep, which clears them as it passes.
  };

  static Word above_lowest(Word bits) { return bits ^ -bits; }

  /// Whether any cell of the word is still awake.
  template <class Visit>
  bool sweep_word(int word, Visit visit) {
    Marks& marks = words_[word];
    for (Word due = marks.awake & ~marks.fresh; due != 0;
         due = marks.awake & ~marks.fresh & above_lowest(due)) {
      swept_to_ = lowest_cell(word, due);
      visit(swept_to_);
    }
    marks.fresh = 0;
    return marks.awake != 0;
  }

  std::vector<Marks> words_;
  Bitboard busy_;  ///< A bit for each word that may have awake cells.
  int swept_to_ = 0;
};

}  // namespace gparcade::gems
