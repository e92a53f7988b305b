#pragma once

#include <array>

#include "games/gems/bitboard.hpp"
#include "games/gems/level.hpp"

namespace gparcade::gems {

/// Every cell is in one of these sets, which the board keeps up to date for path-finding.
enum class Layer : std::uint8_t {
  other,
  empty,
  dirt,
  gem,
  stone,  ///< Boulders and nuts at rest.
  bomb,
  creature,
  key,
  open_gate,
  open_exit,
  closed_exit,
  magic_wall,
  wall,
  blob,
};

constexpr int layer_count = static_cast<int>(Layer::blob) + 1;

constexpr std::array<Layer, cell_ids> layer_by_id = [] {
  using enum Cell;
  constexpr std::array<Kinds, layer_count> members = {Kinds(),
                                                      Kinds(empty),
                                                      Kinds(dirt),
                                                      kinds::gems,
                                                      Kinds(boulder, nut),
                                                      kinds::bombs,
                                                      kinds::creatures,
                                                      kinds::keys,
                                                      kinds::open_gates,
                                                      Kinds(open_exit),
                                                      Kinds(closed_exit),
                                                      kinds::magic_walls,
                                                      Kinds(brick, steel),
                                                      Kinds(blob)};
  std::array<Layer, cell_ids> layers{};
  for (int layer = 0; layer < layer_count; ++layer)
    for (int id = 0; id < cell_ids; ++id)
      if (members[layer].has(static_cast<Cell>(id))) layers[id] = static_cast<Layer>(layer);
  return layers;
}();

/// The cells of a cave in play. A tick costs only what moves: a cell sleeps until a change beside it may let
/// it act. Cells are numbered within a frame of steel, so no step needs a bounds check, and each row starts a
/// new word of a bitboard.
class Board {
 public:
  Board() = default;
  explicit Board(const Level& level);

  grid::Extent extent() const { return extent_; }
  int cell_at(grid::Point at) const { return frame_.cell_at(at + corner); }
  grid::Point point_of(int cell) const { return frame_.point_of(cell) - corner; }
  int stride(Direction direction) const { return strides_[grid::index_of(direction)]; }
  int above(int cell) const { return cell - frame_.width; }
  int below(int cell) const { return cell + frame_.width; }

  Cell operator[](int cell) const { return cells_[cell]; }
  Cell operator[](grid::Point at) const { return cells_[cell_at(at)]; }
  bool is_empty(int cell) const { return cells_[cell] == Cell::empty; }
  bool is_beside(int cell, Kinds kinds) const {
    return kinds.meets(Kinds(cells_[above(cell)], cells_[cell - 1], cells_[cell + 1], cells_[below(cell)]));
  }
  /// The first such cell in reading order, if there is one.
  std::optional<int> find(Cell kind) const;
  /// Whether a member of the layer is at most `radius` away, both across and down.
  bool is_near(int cell, Layer kind, int radius) const;

  Bits layer(Layer kind) const {
    return {&planes_[static_cast<int>(kind) * words_], static_cast<std::size_t>(words_)};
  }
  int words() const { return words_; }
  int row_words() const { return word_of(frame_.width); }
  /// Sets each word of `set` that lies in the cave's rows to `bits_at(word)`.
  template <class F>
  void compute(Bitboard& set, F bits_at) const {
    set.resize(words_);
    for (int word = row_words(), end = words_ - word; word < end; ++word) set[word] = bits_at(word);
  }
  /// The cells of one word that share an edge with a member of the set.
  Word beside(Bits set, int word) const {
    return set[word - row_words()] | set[word + row_words()] | left_of(set, word) | right_of(set, word);
  }

  /// What is put is fresh: it does not act in this tick.
  void put(int cell, Cell kind) {
    replace(cell, kind);
    plane(fresh, cell) |= bit_of(cell);
    if ((kinds::restless | kinds::resting).has(kind)) plane(awake, cell) |= bit_of(cell);
    if (kinds::round.has(kind)) disturb(above(cell));
    if (kind == Cell::empty) disturb_around(cell);
  }
  void move(int from, int to, Cell arriving) {
    put(to, arriving);
    put(from, Cell::empty);
  }
  void wake(Layer kind);

  /// Visits, in reading order, every cell that may act and is not fresh. This ends the tick.
  template <class Visit>
  void sweep(Visit visit) {
    Word* const awake_words = &plane(awake, 0);
    Word* const fresh_words = &plane(fresh, 0);
    for (int word = 0, end = words_; word < end; ++word) {
      Word ahead = ~Word{0};
      while (const Word due = awake_words[word] & ~fresh_words[word] & ahead) {
        const int cell = lowest_cell(word, due);
        ahead = due ^ -due;
        if (!kinds::restless.has(cells_[cell])) awake_words[word] ^= due & -due;
        visit(cell);
      }
    }
    std::fill_n(fresh_words, words_, 0);
  }

 private:
  static constexpr grid::Point corner{1, 1};
  static constexpr int awake = layer_count, fresh = layer_count + 1, planes = layer_count + 2;

  Word& plane(int index, int cell) { return planes_[index * words_ + word_of(cell)]; }
  Word& layer_word(int cell) { return plane(static_cast<int>(layer_by_id[id_of(cells_[cell])]), cell); }

  void replace(int cell, Cell kind) {
    layer_word(cell) &= ~bit_of(cell);
    plane(awake, cell) &= ~bit_of(cell);
    cells_[cell] = kind;
    layer_word(cell) |= bit_of(cell);
  }
  void disturb(int cell) {
    if (kinds::resting.has(cells_[cell])) plane(awake, cell) |= bit_of(cell);
  }
  void disturb_sides(int cell) {
    disturb(cell - 1);
    disturb(cell + 1);
  }
  /// Wakes what could drop into the gap, or roll into it or over it.
  void disturb_around(int gap) {
    const int over = above(gap);
    disturb(over);
    if (is_empty(below(gap))) disturb_sides(gap);
    if (is_empty(over)) disturb_sides(over);
  }

  grid::Extent extent_;
  grid::Extent frame_;
  std::array<int, 4> strides_{};
  int words_ = 0;
  std::vector<Cell> cells_;
  std::vector<Word> planes_;  ///< A bitboard for each layer, then the awake cells, then the fresh ones.
};

}  // namespace gparcade::gems
