#include "experiments/view/screen.hpp"

namespace gparcade::view {

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
    while (end < text.size() && (text[end] & 0xc0) == 0x80) ++end;
    characters.push_back(text.substr(begin, end - begin));
  }
  return characters;
}

std::string text_of(const TextLine& line) {
  std::string text;
  for (const Span& span : line) text += span.text;
  return text;
}

int width_of(const TextLine& line) { return static_cast<int>(characters_of(text_of(line)).size()); }

Size Screen::notice_size() const {
  Size size{0, static_cast<int>(notice.size())};
  for (const TextLine& line : notice) size.width = std::max(size.width, width_of(line));
  return size;
}

Area Screen::place_notice(Size size, Area game, Size screen) const {
  const bool player_is_high = picture.focus.middle_y() <= picture.view.middle_y();
  const int x = game.x + (game.width - size.width) / 2;
  const int y = game.y + game.height * (player_is_high ? 3 : 1) / 4 - size.height / 2;
  return {std::max(0, std::min(x, screen.width - size.width)),
          std::max(0, std::min(std::max(y, game.y), screen.height - size.height)), size.width, size.height};
}

}  // namespace gparcade::view
