#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "experiments/report/chart.hpp"

namespace gparcade {

struct Headline {
  std::string label;
  std::string value;
  std::string detail;
};

struct PageRow {
  std::vector<std::string> cells;
  bool stressed = false;
};

/// An HTML page that needs no other file. Every argument is plain text and is escaped here, except where its
/// name says that it is markup. Long text is cut short.
class Page {
 public:
  Page(std::string_view title, std::string_view subtitle);

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void notice(std::string_view text);
  void headlines(const std::vector<Headline>& headlines);
  /// Each chart and picture comes with a link that saves it as an SVG file.
  void chart(const Chart& chart, std::string_view caption);
  void picture(std::string_view title, std::string_view svg_markup, std::string_view caption);
  /// `alignment` has a letter for each column: `l` for words, `r` for numbers.
  void table(const std::vector<std::string>& header, std::string_view alignment,
             const std::vector<PageRow>& rows);
  /// Text in a fixed font, which opens on a click.
  void listing(std::string_view title, std::string_view text);
  void panel(std::string_view markup);

  std::string html() const;

 private:
  std::string title_;
  std::string body_;
};

}  // namespace gparcade
