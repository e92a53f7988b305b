#pragma once

#include <string>
#include <string_view>

namespace gparcade {

/// Text that stays text in HTML and XML, between tags or in an attribute.
std::string escaped(std::string_view text);

/// About how wide a line is in the font of `svg_document`.
double text_width(std::string_view text);

/// An SVG image on white, with text of 12 pixels. It stands alone, or inside a page.
std::string svg_document(double width, double height, std::string_view title, std::string_view body);

}  // namespace gparcade
