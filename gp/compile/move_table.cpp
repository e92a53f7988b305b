#include "gp/compile/move_table.hpp"

namespace gparcade {

class MoveTable::Filler {
 public:
  explicit Filler(const Automaton& automaton)
      : automaton_(automaton), choices_(automaton.choices), rows_(choices_.size()) {
    rows_.front().resumes = true;
    for (std::size_t choice = 1; choice < choices_.size(); ++choice) survey(choice);
    survey(0);
    for (Row& row : rows_) {
      asked_ |= row.asked;
      row.first = size_;
      size_ += row.resumes ? row.asked + 1 : 0;
    }
  }

  std::size_t size() const { return size_; }
  std::uint32_t asked() const { return asked_; }
  Entry entry_to(int choice, Action move) const {
    return rows_[choice].first << row_shift | move << max_reading_bits | rows_[choice].asked;
  }

  void fill(Entry* entries) const {
    for (std::size_t choice = 0; choice < rows_.size(); ++choice)
      if (const Row& row = rows_[choice]; row.resumes)
        fill(entries + row.first, {static_cast<std::uint16_t>(choice)}, row.asked, 0);
  }

 private:
  struct Row {
    std::uint32_t asked = 0;
    std::uint32_t first = 0;
    bool resumes = false;  ///< If not, the choice is only reached within a tick, and needs no entries.
  };

  void survey(std::size_t choice) {
    rows_[choice].asked = automaton_.reading_of(choices_[choice]).mask;
    for (const Automaton::Arm arm : choices_[choice]) {
      rows_[arm.next].resumes |= arm.moves();
      rows_[choice].asked |= arm.moves() ? 0 : rows_[arm.next].asked;
    }
  }

  /// Writes the entries of a row for all readings that are `known` but for the bits that are `open`.
  void fill(Entry* row, Automaton::Arm arm, std::uint32_t open, std::uint32_t known) const {
    while (!arm.moves()) {
      const Automaton::Choice& choice = choices_[arm.next];
      const Reading reading = automaton_.reading_of(choice);
      const bool fails = ((known ^ reading.value) & reading.mask & ~open) != 0;
      if (const std::uint32_t undecided = reading.mask & open; undecided != 0 && !fails) {
        const std::uint32_t bit = undecided & -undecided;
        open ^= bit;
        fill(row, arm, open, known | bit);
      } else {
        arm = choice[fails ? 0 : 1];
      }
    }
    const Entry entry = entry_to(arm.next, arm.move);
    row[known] = entry;
    for (std::uint32_t bits = open; bits != 0; bits = (bits - 1) & open) row[known | bits] = entry;
  }

  const Automaton& automaton_;
  const std::vector<Automaton::Choice>& choices_;
  std::vector<Row> rows_;
  std::uint32_t size_ = 0;
  std::uint32_t asked_ = 0;
};

MoveTable::MoveTable(const Automaton& automaton) {
  const Filler filler(automaton);
  // Entries for readings that a row does not ask are never written or read.
  entries_.reset(new Entry[filler.size()]);
  filler.fill(entries_.get());
  asked_ = filler.asked();
  start_ = filler.entry_to(0, 0);
}

}  // namespace gparcade
