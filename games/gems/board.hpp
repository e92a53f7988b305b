#pragma once

#include <array>
#include <utility>

#include "games/gems/agenda.hpp"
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

/// The cells of a cave in play. Cells are numbered within a frame of steel, so no step needs a bounds check,
/// and each row starts a new word of a bitboard.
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

  /// The rules make no bombs.
  bool has_had_bombs() const { return has_had_bombs_; }

  Bits layer(Layer kind) const {
    return {&layers_[static_cast<int>(kind) * words_], static_cast<std::size_t>(words_)};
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
  void put(int cell, Cell kind);
  /// `to` must be empty.
  [[gnu::always_inline]] void move(int from, int to, Cell arriving) {
    const Cell leaving = cells_[from];
    cells_[from] = Cell::empty;
    cells_[to] = arriving;
    swap_layers(from, leaving, Cell::empty);
    swap_layers(to, Cell::empty, arriving);
    agenda_.dismiss(from);
    agenda_.postpone(to);
    disturb_around(from);
    if (kinds::round.has(arriving)) disturb(above(to));
  }
  /// For the creature that is being visited, which stays in its layer and on the agenda.
  void turn(int cell, Cell turned) { cells_[cell] = turned; }
  /// Puts the agent on what it has entered.
  void walk(int from, int to, Cell arriving) {
    replace(to, arriving);
    replace(from, Cell::empty);
    disturb_around(from);
  }
  void wake(Layer kind);

  /// Visits, in reading order, every cell that may act and is not fresh. This ends the tick.
  template <class Visit>
  void sweep(Visit visit) {
    agenda_.sweep([&](int cell) {
      if (!kinds::restless.has(cells_[cell])) agenda_.dismiss(cell);
      visit(cell);
    });
  }

 private:
  static constexpr grid::Point corner{1, 1};

  void swap_layers(int cell, Cell before, Cell after) {
    for (const Cell kind : {before, after})
      layers_[static_cast<std::size_t>(layer_by_id[id_of(kind)]) * words_ + word_of(cell)] ^= bit_of(cell);
  }
  void replace(int cell, Cell kind) { swap_layers(cell, std::exchange(cells_[cell], kind), kind); }

  void disturb(int cell) {
    if (kinds::resting.has(cells_[cell])) agenda_.wake(cell);
  }
  /// Wakes what could drop into the gap, or roll into it or over it.
  [[gnu::always_inline]] void disturb_around(int gap) {
    const int over = above(gap);
    if (is_empty(over))
      disturb_rollers(over);
    else
      disturb(over);
    if (is_empty(below(gap))) disturb_rollers(gap);
  }
  void disturb_rollers(int gap) {
    for (const int side : {gap - 1, gap + 1})
      if (kinds::resting.has(cells_[side]) && kinds::round.has(cells_[below(side)])) agenda_.wake(side);
  }

  grid::Extent extent_;
  grid::Extent frame_;
  std::array<int, 4> strides_{};
  int words_ = 0;
  bool has_had_bombs_ = false;
  std::vector<Cell> cells_;
  std::vector<Word> layers_;  ///< One bitboard after another.
  Agenda agenda_;
};

}  // namespace gparcade::gems
