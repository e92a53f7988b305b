#include "experiments/view/cells.hpp"

#include <boost/algorithm/string/split.hpp>
#include "experiments/view/panel.hpp"

namespace gparcade::view {
namespace {

constexpr int least_panel_columns = 34;
constexpr int most_panel_columns = 72;

std::vector<std::string> parts_of(std::string_view text, char separator) {
  std::vector<std::string> parts;
  return boost::split(parts, text, [separator](char letter) { return letter == separator; });
}

/// The characters that a box covers. Their number does not depend on where it is, so that it does not
/// flicker.
Area area_of(const Box& box, float column_width) {
  const float row_height = 2 * column_width;
  const int width = std::max(1, static_cast<int>(box.width / column_width + 0.3F));
  const int height = std::max(1, static_cast<int>(box.height / row_height + 0.3F));
  return {rounded(box.middle_x() / column_width - 0.5F * width),
          rounded(box.middle_y() / row_height - 0.5F * height), width, height};
}

void draw(const Figure& figure, Area area, Cells& cells) {
  const auto forms = parts_of(figure.sprite.glyphs, '|');
  const auto rows = parts_of(forms[static_cast<std::size_t>(figure.facing) % forms.size()], '\n');
  for (int y = 0; y < area.height; ++y) {
    const auto row = characters_of(rows[y % rows.size()]);
    for (int x = 0; x < area.width && !row.empty(); ++x)
      cells.put(area.x + x, area.y + y, row[x % row.size()], figure.sprite.ink, figure.sprite.paper);
  }
}

void draw_notice(const Screen& screen, Area game, Cells& cells) {
  const Size text = screen.notice_size();
  const Area box = screen.place_notice({text.width + 4, text.height + 2}, game, cells.size());
  cells.fill(box, Colour::night);
  std::string rule;
  for (int x = 2; x < box.width; ++x) rule += "─";
  cells.write({{"╭" + rule + "╮", Colour::grey}}, box.x, box.y);
  cells.write({{"╰" + rule + "╯", Colour::grey}}, box.x, box.bottom() - 1);
  for (int y = box.y + 1; const TextLine& line : screen.notice) {
    for (const int x : {box.x, box.right() - 1}) cells.put(x, y, "│", Colour::grey);
    cells.write(line, box.x + 2, y++);
  }
}

}  // namespace

void Cells::put(int x, int y, std::string_view character, Colour ink, Colour paper) {
  if (x < 0 || y < 0 || x >= size_.width || y >= size_.height) return;
  Cell& cell = cells_[y * size_.width + x];
  const bool is_control = static_cast<unsigned char>(character.front()) < ' ';
  cell = {std::string(is_control ? "?" : character), ink, paper == Colour::clear ? cell.paper : paper};
}

void Cells::fill(Area area, Colour paper) {
  for (int y = area.y; y < area.bottom(); ++y)
    for (int x = area.x; x < area.right(); ++x) put(x, y, " ", Colour::white, paper);
}

void Cells::write(const TextLine& line, int x, int y) {
  for (const Span& span : line)
    for (const std::string_view character : characters_of(span.text)) put(x++, y, character, span.colour);
}

std::string Cells::text() const {
  std::string text;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) text += at(x, y).character;
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

Cells cells_of(const Picture& picture, Size most) {
  const float column = picture.column_width;
  const Area shown =
      area_of(picture.view.part_around(picture.focus, most.width * column, most.height * 2 * column), column);
  const auto place = [&](const Box& box) {
    const Area area = area_of(box, column);
    return Area{area.x - shown.x, area.y - shown.y, area.width, area.height};
  };

  Cells cells({shown.width, shown.height});
  cells.fill({0, 0, shown.width, shown.height}, picture.background);
  for (const Figure& figure : picture.figures)
    if (!figure.sprite.glyphs.empty()) draw(figure, place(figure.box), cells);
  for (const Label& label : picture.labels) {
    const float width = column * static_cast<float>(label.text.size());
    const Area area = place({label.x - width / 2, label.y, width, 0});
    cells.fill(area, Colour::night);
    cells.write({{label.text, label.colour}}, area.x, area.y);
  }
  return cells;
}

Cells cells_of(const Screen& screen, Size size) {
  Cells cells(size);
  const Area body{0, 1, size.width, std::max(size.height - 2, 1)};
  Area game = body;
  if (screen.has_picture()) {
    const int beside = screen.panel != nullptr ? std::min(least_panel_columns + 2, size.width / 2) : 0;
    const Cells picture = cells_of(screen.picture, {body.width - beside, body.height});
    const auto [width, height] = picture.size();
    game = {beside > 0 ? 0 : (body.width - width) / 2, body.y + (body.height - height) / 2, width, height};
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const Cell& cell = picture.at(x, y);
        cells.put(game.x + x, game.y + y, cell.character, cell.ink, cell.paper);
      }
    }
  }
  if (screen.panel != nullptr) {
    const int left = screen.has_picture() ? game.right() + 2 : 1;
    const Size room{std::min(size.width - left - 1, most_panel_columns), body.height};
    for (int y = body.y; const TextLine& line : screen.panel->lines(room)) cells.write(line, left, y++);
  }
  for (const auto& [line, y] : {std::pair(&screen.footer, size.height - 1), std::pair(&screen.status, 0)}) {
    cells.fill({0, y, size.width, 1}, Colour::slate);
    cells.write(*line, 1, y);
  }
  if (!screen.notice.empty()) draw_notice(screen, game, cells);
  return cells;
}

}  // namespace gparcade::view
