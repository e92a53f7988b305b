#include "experiments/view/painter.hpp"

#include "experiments/view/font.hpp"
#include "experiments/view/panel.hpp"

namespace gparcade::view {
namespace {

constexpr int panel_columns = 40;
// The characters that must fit, which decide how large they are.
constexpr Size text_of_status{53, 8}, text_with_help{72, 24}, text_with_panel{90, 32};

struct Regions {
  Regions(const Screen& screen, Size size) {
    const Size text = screen.panel != nullptr ? text_with_panel
                      : screen.footer.empty() ? text_of_status
                                              : text_with_help;
    text_scale = std::max(
        1, std::min(size.width / (text.width * letter_width), size.height / (text.height * line_height)));
    letter = {letter_width * text_scale, line_height * text_scale};
    least = {text.width * letter.width, text.height * letter.height};
    bar = letter.height + 4 * text_scale;
    const Area body{0, bar, size.width, size.height - (screen.footer.empty() ? 1 : 2) * bar};
    const int beside =
        screen.panel != nullptr ? std::min((panel_columns + 2) * letter.width, size.width / 2) : 0;
    room = {0, body.y, screen.has_picture() ? body.width - beside : 0, body.height};
    panel = {room.right(), body.y, body.width - room.width, body.height};
    game = screen.has_picture() ? fit(screen.picture) : body;
  }

  Area fit(const Picture& picture) {
    float tile = picture.tile * std::min(room.width / picture.view.width, room.height / picture.view.height);
    // Sprites are mostly 8 pixels to a tile, and look crisp only at whole multiples.
    if (tile >= 8) tile = 8 * std::floor(tile / 8 + 0.001F);
    scale = std::max(tile, 0.0F) / picture.tile;
    const int width = rounded(picture.view.width * scale), height = rounded(picture.view.height * scale);
    return {(room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
  }

  int text_scale = 1;
  Size letter;
  Size least;       ///< What the text needs at that scale.
  int bar = 0;      ///< The height of the status line and of the footer.
  float scale = 1;  ///< Pixels to one of the game's units.
  Area room, game, panel;
};

class Painter {
 public:
  Painter(const Screen& screen, Size size) : canvas(size), screen_(screen), regions_(screen, size) {
    if (screen.has_picture()) paint_game(screen.picture);
    canvas.clip = {0, 0, size.width, size.height};
    if (screen.panel != nullptr) paint_panel(regions_.panel);
    paint_bar(screen.status, 0);
    if (!screen.footer.empty()) paint_bar(screen.footer, size.height - regions_.bar);
    if (!screen.notice.empty()) paint_notice();
  }

  Canvas canvas;

 private:
  Area area_of(const Box& box) const {
    const Box& view = screen_.picture.view;
    const auto scaled = [this](float length) { return rounded(length * regions_.scale); };
    const int left = scaled(box.x), top = scaled(box.y);
    return {regions_.game.x + left - scaled(view.x), regions_.game.y + top - scaled(view.y),
            std::max(scaled(box.x + box.width) - left, 1), std::max(scaled(box.y + box.height) - top, 1)};
  }

  void paint_game(const Picture& picture) {
    canvas.clip = regions_.game.within(canvas.clip);
    canvas.fill(regions_.game, picture.background);
    for (const Figure& figure : picture.figures)
      canvas.draw(figure.sprite, figure.facing, area_of(figure.box));
    const int scale = std::max(1, static_cast<int>(picture.tile * regions_.scale) / 16);
    for (const Label& label : picture.labels) {
      const Area centre = area_of({label.x, label.y});
      const int x = centre.x - static_cast<int>(label.text.size()) * letter_width * scale / 2;
      const int y = centre.y - line_height * scale / 2;
      canvas.write(label.text, x + scale, y + scale, scale, Colour::black);
      canvas.write(label.text, x, y, scale, label.colour);
    }
  }

  void write(const TextLine& line, int x, int y, int scale) {
    for (const Span& span : line) x = canvas.write(span.text, x, y, scale, span.colour);
  }

  void write(const TextLines& lines, int left, int y) {
    for (const TextLine& line : lines) {
      write(line, left, y, regions_.text_scale);
      y += regions_.letter.height;
    }
  }

  /// A line that is too long gets smaller letters.
  void paint_bar(const TextLine& line, int y) {
    const int scale =
        std::clamp(canvas.size().width / ((width_of(line) + 1) * letter_width), 1, regions_.text_scale);
    canvas.fill({0, y, canvas.size().width, regions_.bar}, Colour::slate);
    write(line, letter_width * scale, y + (regions_.bar - line_height * scale) / 2, scale);
  }

  void paint_panel(Area area) {
    canvas.fill(area, Colour::night);
    area = area.inset(regions_.letter.width);
    write(screen_.panel->lines({area.width / regions_.letter.width, area.height / regions_.letter.height}),
          area.x, area.y);
  }

  void paint_notice() {
    const Size text = screen_.notice_size();
    const int margin = regions_.letter.height;
    const Size size{text.width * regions_.letter.width + 2 * margin,
                    text.height * regions_.letter.height + 2 * margin};
    const Area area = screen_.place_notice(size, regions_.game, canvas.size());
    canvas.fill(area, Colour::grey);
    canvas.fill(area.inset(regions_.text_scale), Colour::night);
    write(screen_.notice, area.x + margin, area.y + margin);
  }

  const Screen& screen_;
  Regions regions_;
};

}  // namespace

Canvas paint(const Screen& screen, Size size) { return Painter(screen, size).canvas; }

Size snug_size(const Screen& screen, Size most) {
  if (!screen.has_picture()) return most;
  const Regions regions(screen, most);
  const int width = most.width - regions.room.width + regions.game.width;
  const int height = most.height - regions.room.height + regions.game.height;
  return {std::min(std::max(width, regions.least.width), most.width),
          std::min(std::max(height, regions.least.height), most.height)};
}

}  // namespace gparcade::view
