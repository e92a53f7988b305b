#include "games/grid/picture.hpp"

#include "games/gems/gems.hpp"

namespace gparcade::gems {
namespace {

using enum Colour;

constexpr Sprite miner{"..yyyy.. .yyywyy. ..tktk.. ..tttt.. .bbbbbb. t.bbbb.t ..b..b.. .ll..ll.", "@@", white,
                       blue};
constexpr Sprite soil{"MMMMMMMM MmMMMuMM MMMMMMMM MMMuMMMm MMMMMMMM uMMMmMMM MMMMMMuM MMmMMMMM", "░",
                      dark_brown};
constexpr Sprite stone{"..llle.. .lwllle. lllllled llllleed lelleeed eeeeeedd .eeeddd. ..dddd..", "()", black,
                       grey};
constexpr Sprite jewel{"........ ..wccc.. .wwcccC. wccccCCC .cccCCC. ..ccCC.. ...cC... ........", "◆ ", cyan};
constexpr Sprite doorway{"..####.. .#kkkk#. #kkkkkk# #kkkkkk# #kkkkkk# #kkkkkk# #kkkkkk# ########", "╔╗",
                         grey};
constexpr Sprite lit_doorway{"..gggg.. .giiiig. giiwwiig giwwwwig giwwwwig giwwwwig giwwwwig gggggggg", "▛▜",
                             lime, dark_green};
constexpr Sprite spark{"r..rr..r .roooor. .oyyyyo. roykkyor roywwyor .oyyyyo. .roooor. r..rr..r", "╳╳", red};
constexpr Sprite moth{"pp.l.l.p pvp.l.pv pvvpwpvv .ppvwvpp ..ppwpp. .pvvwvvp .pvp.pvp ..p...p.", "}{", pink};
constexpr Sprite fruit{"...Gg... ..oooo.. .oyoooo. ookookoo oooooooo .ookkoo. ..oooo.. ........", "◖◗",
                       orange};
constexpr Sprite bricks{"###u#### ###u#### ###u#### uuuuuuuu #######u #######u #######u uuuuuuuu", "┴┬",
                        dark_red};
constexpr Sprite plate{"eeeeeeeN elddddlN edddddd. edddddd. edddddd. edddddd. elddddlN NNNNNNNN", "█",
                       dark_grey};
constexpr Sprite slime{".gggGgg. gigggggg ggggGigg gGgggggg gggigggG gggggGgg ggGggggg .ggggig.", "▓", green};
constexpr Sprite flames{"r..o..r. .oyyo.o. .ywwyyo. oywwwwyr ryywwwyo .oyywyo. .o.oyo.. r...o..r", "**",
                        yellow, red};
constexpr Sprite gate{"######## #.#..#.# #.#..#.# ######## #.#..#.# #.#..#.# #.#..#.# ########", "╫╫"};
constexpr Sprite open_gate{"######## #......# #......# #......# #......# #......# #......# ##....##", "┌┐"};
constexpr Sprite key{"........ ........ ###..... #.###### #.#..#.# ###..#.# ........ ........", "o┬"};
constexpr Sprite acorn{"...u.... .MMMMMM. MmMmMmMM .tttttm. .twtttm. .tttttm. ..tttm.. ...mm...", "◒ ", tan};
constexpr Sprite mine{"....t.y. ...e.t.o ..dddd.. .dledddN .deddddN .dddddNN ..ddNN.. ........", "ó ",
                      light_grey};

/// How a kind of cell looks. What can move glides, in the group of its kind at rest.
constexpr auto looks = [] {
  std::array<Figure, cell_ids> all{};
  const auto still = [&](Cell cell, Sprite sprite) { all[id_of(cell)] = {sprite}; };
  const auto moving = [&](Cell first, int forms, Sprite sprite) {
    for (int form = 0; form < forms; ++form)
      all[id_of(first + form)] = {sprite, {}, Facing::right, 1 + id_of(first)};
  };
  moving(Cell::agent, 1, miner);
  moving(Cell::boulder, 2, stone);
  moving(Cell::gem, 2, jewel);
  moving(Cell::nut, 2, acorn);
  moving(Cell::bomb, 2, mine);
  moving(Cell::firefly, 4, spark);
  moving(Cell::butterfly, 4, moth);
  moving(Cell::orange, 4, fruit);
  still(Cell::dirt, soil);
  still(Cell::closed_exit, doorway);
  still(Cell::open_exit, lit_doorway);
  still(Cell::agent_in_exit, lit_doorway);
  still(Cell::brick, bricks);
  still(Cell::steel, plate);
  still(Cell::dormant_magic_wall, bricks.in(violet));
  still(Cell::active_magic_wall, bricks.in(pink));
  still(Cell::spent_magic_wall, bricks.in(dark_violet));
  still(Cell::blob, slime);
  for (const Cell fire : {Cell::gem_fire, Cell::boulder_fire, Cell::fire}) still(fire, flames);
  for (Cell its_key = Cell::red_key; const Colour colour : {red, blue, green, yellow}) {
    still(gate_of(its_key), gate.in(colour));
    still(opened(gate_of(its_key)), open_gate.in(colour));
    still(its_key, key.in(colour));
    its_key = its_key + 3;
  }
  return all;
}();

}  // namespace

void Gems::draw(const State& state, Picture& picture) const {
  const auto [width, height] = state.board.extent();
  const grid::Point agent = state.board.point_of(state.agent);
  picture.frame(width, height, picture.cell(agent.x, agent.y));
  const auto add = [&](Cell cell, Box box) { picture.figures.emplace_back(looks[id_of(cell)]).box = box; };
  picture.for_cells_in_view(width, height, [&](int x, int y) {
    if (const Cell cell = state.board[grid::Point{x, y}]; cell != Cell::empty) add(cell, picture.cell(x, y));
  });
  if (state.status == Status::won) add(Cell::agent, picture.focus);

  picture.gauge("Time", state.time_left());
  picture.gauge("Lives", state.status == Status::dead ? 0 : 1);
  picture.gauges.push_back({"Gems", std::to_string(state.gems) + '/' + std::to_string(state.gems_required)});
}

void Gems::declare_controls(Controls& controls) const {
  controls.ticks_per_second = 8;
  controls.add_arrows();
}

Action Gems::steer(const State& /*state*/, const Pad& pad) const {
  const std::optional<Direction> way = grid::direction_held(pad);
  return way ? action_of(*way) : stay;
}

}  // namespace gparcade::gems
