#include "games/gems/board.hpp"

#include <algorithm>

namespace gparcade::gems {

// Rows come in eights, so that vector loops over them leave no remainder.
Board::Board(const Level& level)
    : extent_(level.extent),
      frame_{(word_of(extent_.width + 1) + 1) * word_bits, (extent_.height + 7) / 8 * 8 + 2},
      words_(word_of(frame_.cells())),
      cells_(frame_.cells(), Cell::steel),
      layers_(layer_count * words_),
      agenda_(words_) {
  for (const Direction direction : grid::directions)
    strides_[grid::index_of(direction)] = frame_.stride(direction);
  std::fill_n(&layers_[static_cast<int>(Layer::wall) * words_], words_, ~Word{0});
  for (int index = 0; index < extent_.cells(); ++index) {
    const int cell = cell_at(extent_.point_of(index));
    replace(cell, level.cells[index]);
    if (kinds::restless.has(cells_[cell])) agenda_.wake(cell);
  }
  for_each_cell(layer(Layer::empty), [this](int gap) { disturb_around(gap); });
  has_had_bombs_ = any(layer(Layer::bomb));
  wake(Layer::closed_exit);
  wake(Layer::magic_wall);
}

std::optional<int> Board::find(Cell kind) const {
  const auto found = std::find(cells_.begin(), cells_.end(), kind);
  if (found == cells_.end()) return std::nullopt;
  return static_cast<int>(found - cells_.begin());
}

bool Board::is_near(int cell, Layer kind, int radius) const {
  const Bits members = layer(kind);
  const auto [x, y] = frame_.point_of(cell);
  const int left = std::max(x - radius, 0), right = std::min(x + radius, frame_.width - 1);
  const int top = std::max(y - radius, 0) * row_words(),
            end = std::min((y + radius + 1) * row_words(), words_);
  for (int column = word_of(left); column <= word_of(right); ++column) {
    Word any_row = 0;
    for (int word = top + column; word < end; word += row_words()) any_row |= members[word];
    if (column == word_of(left)) any_row &= -bit_of(left);
    if (column == word_of(right)) any_row &= 2 * bit_of(right) - 1;
    if (any_row != 0) return true;
  }
  return false;
}

void Board::put(int cell, Cell kind) {
  replace(cell, kind);
  if (kind == Cell::empty) disturb_around(cell);
  if (kinds::round.has(kind)) disturb(above(cell));
  if ((kinds::restless | kinds::resting).has(kind)) agenda_.postpone(cell);
}

void Board::wake(Layer kind) {
  for_each_cell(layer(kind), [this](int cell) { agenda_.wake(cell); });
}

}  // namespace gparcade::gems
