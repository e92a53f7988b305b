#include "experiments/view/canvas.hpp"

#include "experiments/view/art.hpp"
#include "experiments/view/font.hpp"
#include "experiments/view/palette.hpp"

namespace gparcade::view {

Canvas::Canvas(Size size)
    : clip{0, 0, size.width, size.height},
      size_(size),
      pixels_(size.width * size.height, index_of(Colour::black)) {}

void Canvas::fill(Area area, Colour colour) {
  area = area.within(clip);
  if (area.empty()) return;
  const std::uint8_t index = index_of(colour);
  for (int y = area.y; y < area.bottom(); ++y)
    std::fill_n(&pixels_[y * size_.width + area.x], area.width, index);
}

void Canvas::draw(const Sprite& sprite, Facing facing, Area area) {
  if (area.within(clip).empty()) return;
  const Art art(sprite, facing);
  art.for_each_run([&](int x, int y, int length, Colour colour) {
    const int left = x * area.width / art.width(), right = (x + length) * area.width / art.width();
    const int top = y * area.height / art.height(), bottom = (y + 1) * area.height / art.height();
    fill({area.x + left, area.y + top, right - left, bottom - top}, colour);
  });
}

int Canvas::write(std::string_view text, int x, int y, int scale, Colour colour) {
  for (const std::string_view character : characters_of(text)) {
    const Sprite letter{letter_pixels(character.front()), "", colour};
    const Art art(letter, Facing::right);
    draw(letter, Facing::right, {x, y + scale, art.width() * scale, art.height() * scale});
    x += letter_width * scale;
  }
  return x;
}

}  // namespace gparcade::view
