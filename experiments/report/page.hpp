#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "experiments/report/chart.hpp"
#include "experiments/report/table.hpp"

namespace gparcade {

struct PageTitle {
  std::string text;
  std::string subtitle;
  std::string file_stem;  ///< What the names of saved charts begin with.
};

struct Headline {
  std::string label;
  std::string value;
  std::string detail;
};

/// Something on a page that can go into a paper.
struct Exhibit {
  struct Drawing {
    std::string svg;
  };

  std::string name;  ///< Fit for a file, and unique on its page.
  std::variant<Chart, ReportTable, Drawing> content;
};

/// An HTML page that needs no other file. Every argument is plain text and is escaped here, except where its
/// name says that it is markup. Long text is cut short.
class Page {
 public:
  explicit Page(const PageTitle& title);

  void heading(std::string_view text);
  void paragraph(std::string_view text);
  void notice(std::string_view text);
  void headlines(const std::vector<Headline>& headlines);
  /// Each chart and tree comes with a link that saves it as an SVG file.
  void chart(Chart chart, std::string_view caption);
  /// A drawing that can be zoomed and panned. It opens at its first `g` element.
  void tree(std::string_view title, std::string svg_markup, std::string_view caption);
  /// Empty columns are left out, and a long table shows its first rows.
  void table(ReportTable table);
  /// Text in a fixed font, which opens on a click.
  void listing(std::string_view title, std::string_view text);
  void panel(std::string_view markup, std::string_view caption);

  std::string html() const;
  const std::vector<Exhibit>& exhibits() const { return exhibits_; }

 private:
  std::string unused_name(std::string_view title) const;
  std::string download_link(std::string_view name, std::string_view svg) const;

  std::string title_;
  std::string file_stem_;
  std::string body_;
  std::vector<Exhibit> exhibits_;
};

}  // namespace gparcade
