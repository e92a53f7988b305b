#pragma once

#include "gp/game/picture.hpp"

namespace gparcade::platformer::sprite {

using enum Colour;

/// One of a sprite's pixels, in the level's.
constexpr float pixel = 2;

constexpr Sprite cloud{"....www..... ..wwwwwww... .wwwwwwwwww. wwwwwwwwwwww .llllllllll.", ""};
/// The left half.
constexpr Sprite mountain{
    ".......................w ......................ww .....................www ....................wwww "
    "...................wwSww ..................SSwSSw .................SSSSSSS ...............SSSSSSSSS "
    "..............SSSSSSSSSS .............SSSSSSSSSSS ............SSSSSSSSSSSS ..........SSSSSSSSSSSSSS "
    "........SSSSSSSSSSSSSSSS .......SSSSSSSSSSSSSSSSS .....SSSSSSSSSSSSSSSSSSS ..SSSSSSSSSSSSSSSSSSSSSS "
    "SSSSSSSSSSSSSSSSSSSSSSSS",
    ""};

constexpr Sprite grass{"iiiiiiii gggggggg gGgggGgg GmGGGmGG mmmmmmmm mmMmmmmm mmmmmmtm mmmmmmmm", "▀",
                       dark_green, dark_brown};
constexpr Sprite earth{"mmmmmmmm mMmmmmmm mmmmmtmm mmmmmmmm mmmmmmMm mmtmmmmm mmmmMmmm mmmmmmmm", "▒", brown,
                       dark_brown};
constexpr Sprite ledge{"tttttttt mmmMmmmM MMMMMMMM .M....M. ........ ........ ........ ........", "▀",
                       dark_brown};
constexpr Sprite stone{"llllllle leeeeeed leeeeeed leeeeeed leeeeeed leeeeeed leeeeeed eddddddd", "▓",
                       dark_grey};
constexpr Sprite tube_rim{"dddddddd dcwccCCC dcwccCCC dddddddd .dccCCCC .dccCCCC .dccCCCC .dccCCCC", "█",
                          teal};
constexpr Sprite tube{".dccCCCC", "|█▌||▐█", teal};
constexpr Sprite brick{"ooouoooo rrrurrrr RRRuRRRR uuuuuuuu ooooooou rrrrrrru RRRRRRRu uuuuuuuu", "┴┬", tan,
                       dark_red};
constexpr Sprite question{"yyyyyyyY yyMMMyyY yyyyyMyY yyyMMyyY yyyyyyyY yyyMyyyY yyyyyyyY YYYYYYYY", "??",
                          black, yellow};
constexpr Sprite spent{"mmmmmmmu mtMMMMtu mMMMMMMu mMMMMMMu mMMMMMMu mMMMMMMu mtMMMMtu uuuuuuuu", "[]", tan,
                       dark_brown};
constexpr Sprite coin{"........ ...YY... ..YyyY.. ..YwyY.. ..YyyY.. ..YyyY.. ...YY... ........", "● ", gold};
constexpr Sprite door{"..VVVV.. .VvvvvV. VvvppvvV VvppppvV VvpwwpvV VvpwwpvV VvpwwpvV VvpwwpvV", "▛▜",
                      dark_violet};

// The player is a robot whose colour tells its mode.
constexpr Sprite small_player{"....r... .######. .#kkkk#. .#kckc#. .######. e.####.e ..d..d.. ..dd.dd.",
                              "|◀█||█▶"};
constexpr Sprite small_striding{"....r... .######. .#kkkk#. .#kckc#. .######. .e####e. .d....d. dd....dd",
                                small_player.glyphs};
constexpr Sprite large_player{
    "....r... ....d... .######. .#kkkk#. .#kckc#. .######. ...dd... "
    "e######e e##yy##e e######e ..####.. ..d..d.. ..d..d.. ..dd.dd.",
    "|◀█\n▛▜||█▶\n▛▜"};
constexpr Sprite large_striding{
    "....r... ....d... .######. .#kkkk#. .#kckc#. .######. ...dd..e "
    ".######e e##yy##. e######. ..####.. ..d..dd. dd.....d d......d",
    large_player.glyphs};

constexpr Sprite blob{"........ ..vvvv.. .vvvvvv. vvvwkvwk vvvvvvvv vvvvVVVv .VVVVVV. .kk..kk.", "▟▙",
                      dark_violet};
constexpr Sprite hedgehog{".w..w... .dw.dw.. wddddd.. .dRddtt. wdddRtkt .dRddttr .ddddtt. ..k..k..", "▲▲",
                          dark_red};
constexpr Sprite snail{
    ".....k.k .....t.t .....ttt .....ttt .###.tt. #####tt. "
    "#ww##tt. #w#w#tt. ##ww#tt. #####tt. .###ttt. ttttttt.",
    "|◖@||@◗"};
constexpr Sprite shell{"........ ..####.. .######. .#www##. .#w#w##. .##ww##. .######. ..####..", "@@",
                       dark_green};
constexpr Sprite wing{"ww... wwww. lwwww .llww", "^", white};
constexpr Sprite biter{
    ".rw..wr. rrr..rrr rrw..wrr rrrr.rrr .rrrrrr. ..RRRR.. "
    "...GG... gg.GG.gg .ggGGgg. ...GG... ...GG... ...GG...",
    "\\/", red};
constexpr Sprite fireball{".oo. oyyr oywr .rr.", "•", red};
constexpr Sprite mushroom{"..bbbb.. .bwbbbb. bbbbbwbb bwbbbbbb BBBBBBBB ..tttt.. ..tttt.. ..tttt..", "♠ ",
                          blue};
constexpr Sprite flower{"..o..o.. .ooyyoo. ..yrry.. .ooyyoo. ..o..o.. g..GG..g .ggGGgg. ...GG...", "✿ ", red};
/// The goal figure, which floats.
constexpr Sprite balloon{
    "..pppp.. .pwpppp. pwpppppp pppppppv pppppppv .pppppv. "
    "..ppvv.. ...vv... ...w.... ....w... ....w... ...w....",
    "♥ ", violet};

}  // namespace gparcade::platformer::sprite
