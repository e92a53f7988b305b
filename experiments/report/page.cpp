#include "experiments/report/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "experiments/io/markup.hpp"
#include "experiments/io/version.hpp"
#include "games/shipped.hpp"

namespace gparcade {

/// The build makes this from report.css.
std::span<const EmbeddedFile> embedded_report_style();

namespace {

constexpr std::size_t longest_cell = 300, longest_paragraph = 2'000, longest_listing = 40'000;

std::string text_of(std::string_view text, std::size_t bytes = longest_paragraph) {
  return escaped(cut_short(text, bytes));
}

/// The link holds the file itself, so saving needs no script.
std::string download_link(std::string_view title, std::string_view svg) {
  std::string name, data;
  for (const unsigned char letter : lower_case(title))
    name += std::isalnum(letter) != 0 ? static_cast<char>(letter) : '-';
  for (const unsigned char letter : svg) {
    const bool special = letter < ' ' || letter > '~' || std::string_view("%#&\"").find(letter) != svg.npos;
    if (special)
      data += fmt::format("%{:02X}", letter);
    else
      data += static_cast<char>(letter);
  }
  return fmt::format(R"(<a download="{}.svg" href="data:image/svg+xml,{}">Save as SVG</a>)", name, data);
}

std::string figure(std::string_view kind, std::string_view title, std::string_view controls,
                   std::string_view svg, std::string_view caption) {
  return fmt::format(
      "<figure class=\"{}\"><header><h3>{}</h3>{}{}</header>\n<div class=\"canvas\">{}</div>"
      "<figcaption>{}</figcaption></figure>\n",
      kind, text_of(title), controls, download_link(title, svg), svg, text_of(caption));
}

}  // namespace

Page::Page(std::string_view title, std::string_view subtitle)
    : title_(text_of(title)),
      body_(fmt::format("<header><h1>{}</h1><p>{}</p></header>\n", title_, text_of(subtitle))) {}

void Page::heading(std::string_view text) { body_ += fmt::format("<h2>{}</h2>\n", text_of(text)); }
void Page::paragraph(std::string_view text) { body_ += fmt::format("<p>{}</p>\n", text_of(text)); }
void Page::notice(std::string_view text) {
  body_ += fmt::format("<p class=\"notice\">{}</p>\n", text_of(text));
}

void Page::headlines(const std::vector<Headline>& headlines) {
  body_ += "<dl>\n";
  for (const Headline& headline : headlines)
    body_ += fmt::format("<div><dt>{}</dt><dd><b>{}</b>{}</dd></div>\n", text_of(headline.label),
                         text_of(headline.value), text_of(headline.detail));
  body_ += "</dl>\n";
}

void Page::chart(const Chart& chart, std::string_view caption) {
  body_ += figure("chart", chart.title, "", as_svg(chart), caption);
}

void Page::picture(std::string_view title, std::string_view svg_markup, std::string_view caption) {
  body_ +=
      figure("picture", title, R"(<label><input type="checkbox"> Full size</label>)", svg_markup, caption);
}

void Page::table(const std::vector<std::string>& header, std::string_view alignment,
                 const std::vector<PageRow>& rows) {
  const auto add_row = [&](const PageRow& row, std::string_view tag) {
    body_ += row.stressed ? "<tr class=\"stressed\">" : "<tr>";
    for (std::size_t column = 0; column < row.cells.size(); ++column)
      body_ += fmt::format("<{0} class=\"{1}\">{2}</{0}>", tag, alignment[column],
                           text_of(row.cells[column], longest_cell));
    body_ += "</tr>\n";
  };
  body_ += "<div class=\"panel\"><table>\n";
  add_row({header}, "th");
  for (const PageRow& row : rows) add_row(row, "td");
  body_ += "</table></div>\n";
}

void Page::listing(std::string_view title, std::string_view text) {
  const bool is_short = std::ranges::count(text, '\n') < 15 && text.size() < longest_paragraph;
  body_ += fmt::format("<details class=\"panel\"{}><summary>{}</summary><pre>{}</pre></details>\n",
                       is_short ? " open" : "", text_of(title), text_of(text, longest_listing));
}

void Page::panel(std::string_view markup) { body_ += fmt::format("<div class=\"panel\">{}</div>\n", markup); }

std::string Page::html() const {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
<main>
{}<footer>Written by gparcade {}</footer>
</main>
</body>
</html>
)",
                     title_, embedded_report_style().front().text, body_, version());
}

}  // namespace gparcade
