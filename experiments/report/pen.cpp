#include "experiments/report/pen.hpp"

#include <array>

#include "experiments/io/markup.hpp"

namespace gparcade {

Pen series_pen(std::size_t index) {
  constexpr std::array dashes{"none", "7 4", "1 4", "8 4 1 4", "3 4"};
  constexpr auto markers = std::to_array<Marker>({{},
                                                  {"m-2-2h4v4h-4z", 1.4},
                                                  {"m0-3.2l3 5.4h-6z", 1},
                                                  {"m0-3.2l3.2 3.2-3.2 3.2-3.2-3.2z", 1},
                                                  {"m0 3.2l3-5.4h-6z", 1},
                                                  {"m-3.5 0h7m-3.5-3.5v7", 1.6}});
  return {series_colour(index), dashes[index % dashes.size()], markers[index % markers.size()]};
}

std::string series_colour(std::size_t index) {
  constexpr std::array<const char*, series_colours> colours = {
      "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", ink, "#8f63c9", "#a07d3a", "#7f8c9a"};
  return colours[index % colours.size()];
}

std::string shade(double share) {
  constexpr auto stops = std::to_array<Rgb>({{226, 238, 170}, {70, 175, 185}, {36, 62, 160}});
  return blend(stops, share);
}

}  // namespace gparcade
