#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace gparcade {

/// Text that stays text in HTML and XML, between tags or in an attribute.
std::string escaped(std::string_view text);

/// About how wide a line is in the font of `svg_document`, or in DejaVu Sans, which often stands in for it.
double text_width(std::string_view text);

/// An SVG image on white, with text of 12 pixels. It stands alone, or inside a page. A dark page changes its
/// `currentColor`, and the fill of the class `paper`.
std::string svg_document(double width, double height, std::string_view title, std::string_view body);

/// Red, green and blue, from 0 to 255.
using Rgb = std::array<double, 3>;

/// The colour, as `#rrggbb`, that lies a share of the way along evenly spaced stops.
std::string blend(std::span<const Rgb> stops, double share);

}  // namespace gparcade
