#include "experiments/view/palette.hpp"

#include <fmt/format.h>

#include <array>

namespace gparcade::view {
namespace {

using enum Colour;

constexpr auto shades = std::to_array<Shade>({
    {black, 0x10121c, 233, 0},     {night, 0x1b2033, 234, 0},       {slate, 0x272e48, 236, 0},
    {dark_grey, 0x4b5470, 240, 4}, {grey, 0x8790ab, 245, 7},        {light_grey, 0xc6ccdc, 251, 7},
    {white, 0xf8f8f3, 231, 7},     {red, 0xe8453c, 196, 1},         {dark_red, 0x9c2a35, 124, 1},
    {orange, 0xf58b2e, 208, 3},    {yellow, 0xffd740, 220, 3},      {gold, 0xc8961e, 172, 3},
    {lime, 0xb4ec6a, 155, 2},      {green, 0x5cc94f, 77, 2},        {dark_green, 0x2c8a45, 28, 2},
    {forest, 0x1c4a38, 235, 0},    {deep_forest, 0x184131, 234, 0}, {cyan, 0x4fe0e0, 87, 6},
    {teal, 0x1f93a8, 31, 6},       {blue, 0x3f6df0, 27, 4},         {dark_blue, 0x1e2a78, 19, 4},
    {sky, 0x9ad4f9, 117, 0},       {haze, 0x82bfe8, 110, 0},        {pink, 0xff9ccf, 218, 5},
    {violet, 0xa05ce6, 135, 5},    {dark_violet, 0x56308c, 54, 5},  {tan, 0xf2c48d, 222, 3},
    {brown, 0xa8663a, 130, 3},     {dark_brown, 0x6b3f2a, 94, 1},   {umber, 0x4d2e22, 52, 0},
});

constexpr auto index_by_letter = [] {
  std::array<std::uint8_t, 256> indices{};
  for (std::size_t i = 0; i < shades.size(); ++i) indices[static_cast<unsigned char>(shades[i].colour)] = i;
  return indices;
}();

}  // namespace

std::string Shade::css() const { return fmt::format("#{:06x}", rgb); }

std::span<const Shade> palette() { return shades; }

std::uint8_t index_of(Colour colour) { return index_by_letter[static_cast<unsigned char>(colour)]; }

}  // namespace gparcade::view
