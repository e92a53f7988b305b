#include "experiments/view/svg.hpp"

#include <fmt/format.h>

#include "experiments/io/markup.hpp"
#include "experiments/view/art.hpp"
#include "experiments/view/palette.hpp"

namespace gparcade::view {
namespace {

std::string definition_of(const Figure& figure, int number) {
  const Art art(figure.sprite, figure.facing);
  std::map<Colour, std::string> paths;
  art.for_each_run([&](int x, int y, int length, Colour colour) {
    paths[colour] += fmt::format("M{0} {1}h{2}v1h-{2}z", x, y, length);
  });
  std::string svg = fmt::format(R"svg(<g id="s{}" transform="scale({} {})">)svg", number,
                                figure.box.width / static_cast<float>(art.width()),
                                figure.box.height / static_cast<float>(art.height()));
  for (const auto& [colour, path] : paths)
    svg += fmt::format(R"(<path fill="{}" d="{}"/>)", shade_of(colour).css(), path);
  return svg + "</g>\n";
}

}  // namespace

std::string svg_of(const Picture& picture) {
  Looks looks;
  std::string definitions, body;
  for (const Figure& figure : picture.figures) {
    if (figure.sprite.pixels.empty()) continue;
    const int look =
        looks.number_of(figure, [&](int number) { definitions += definition_of(figure, number); });
    body += fmt::format("<use href=\"#s{}\" x=\"{}\" y=\"{}\"/>\n", look, figure.box.x, figure.box.y);
  }
  for (const Label& label : picture.labels)
    body += fmt::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", label.x, label.y,
                        shade_of(label.colour).css(), escaped(label.text));
  const Box& view = picture.view;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}" width="{2}" height="{3}"
     shape-rendering="crispEdges" font-family="monospace" font-size="{4}" text-anchor="middle">
<defs>
{5}</defs>
<rect x="{0}" y="{1}" width="{2}" height="{3}" fill="{6}"/>
{7}</svg>
)",
      view.x, view.y, view.width, view.height, picture.tile / 2, definitions,
      shade_of(picture.background).css(), body);
}

}  // namespace gparcade::view
