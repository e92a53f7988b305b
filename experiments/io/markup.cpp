#include "experiments/io/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gparcade {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const bool control = static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t';
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      case '\'': safe += "&#39;"; break;
      default: safe += control ? ' ' : letter;  // XML has no way to write a control character.
    }
  }
  return safe;
}

double text_width(std::string_view text) {
  double width = 0;
  for (const char letter : text)
    width += std::string_view(" -.,:()fijlrt").find(letter) != std::string_view::npos              ? 4.4
             : letter == 'm' || letter == 'w' || letter == '%' || (letter >= 'A' && letter <= 'Z') ? 10.5
                                                                                                   : 7.5;
  return width;
}

std::string svg_document(double width, double height, std::string_view title, std::string_view body) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0:.0f}' height='{1:.0f}' viewBox='0 0 {0:.0f} "
      "{1:.0f}' "
      "role='img' aria-label='{2}' font-family='Helvetica,Arial,sans-serif' font-size='12' "
      "color='#1f2933' fill='currentColor'>\n<rect class='paper' width='100%' height='100%' "
      "fill='#fff'/>\n{3}</svg>\n",
      width, height, escaped(title), body);
}

std::string blend(std::span<const Rgb> stops, double share) {
  const double along = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
  const std::size_t from = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  const auto channel = [&](int index) {
    return std::lround(
        std::lerp(stops[from][index], stops[from + 1][index], along - static_cast<double>(from)));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

}  // namespace gparcade
