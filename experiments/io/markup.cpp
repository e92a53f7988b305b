#include "experiments/io/markup.hpp"

#include <fmt/core.h>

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
    width += std::string_view(" -.,:()fijlrt").find(letter) != std::string_view::npos ? 4.1
             : letter == 'm' || letter == 'w' || (letter >= 'A' && letter <= 'Z')     ? 9.5
                                                                                      : 6.8;
  return width;
}

std::string svg_document(double width, double height, std::string_view title, std::string_view body) {
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0:.0f}' height='{1:.0f}' viewBox='0 0 {0:.0f} "
      "{1:.0f}' "
      "role='img' aria-label='{2}' font-family='Helvetica,Arial,sans-serif' font-size='12' fill='#1f2933'>\n"
      "<rect width='100%' height='100%' fill='#fff'/>\n{3}</svg>\n",
      width, height, escaped(title), body);
}

}  // namespace gparcade
