#include "experiments/report/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "experiments/io/markup.hpp"
#include "experiments/io/version.hpp"
#include "experiments/report/chart_svg.hpp"
#include "experiments/report/excerpt.hpp"
#include "games/shipped.hpp"

namespace gparcade {

/// The build makes these from report.css and zoom.js.
std::span<const EmbeddedFile> embedded_report_style();
std::span<const EmbeddedFile> embedded_zoom_script();

namespace {

// These bound the size of the page.
constexpr std::size_t longest_name = 80, longest_cell = 300, longest_paragraph = 2'000,
                      longest_listing = 40'000;
constexpr std::size_t most_rows = 200;

/// With more, a phone shows each row as a card.
constexpr std::size_t most_narrow_columns = 3;

constexpr auto zoom_buttons =
    R"(<span class="zoom" hidden><button type="button" aria-label="Zoom out">&minus;</button>)"
    R"(<button type="button" aria-label="Zoom in">+</button><button type="button">Fit</button>)"
    R"(<button type="button">Root</button></span>)";

std::string text_of(std::string_view text, std::size_t bytes = longest_paragraph) {
  return escaped(cut_short(text, bytes));
}

std::string file_name_of(std::string_view title) {
  std::string name;
  for (const unsigned char letter : lower_case(title.substr(0, longest_name)))
    if (std::isalnum(letter) != 0)
      name += static_cast<char>(letter);
    else if (!name.empty() && name.back() != '-')
      name += '-';
  if (name.ends_with('-')) name.pop_back();
  return name;
}

std::string figure_markup(std::string_view kind, std::string_view title, std::string_view controls,
                          std::string_view content, std::string_view caption) {
  return fmt::format(
      "<figure class=\"{}\"><header><h3>{}</h3>{}</header>\n{}<figcaption>{}</figcaption></figure>\n", kind,
      text_of(title), controls, content, text_of(caption));
}

std::string canvas_of(std::string_view svg) { return fmt::format("<div class=\"canvas\">{}</div>", svg); }

std::string html_of(const ReportTable& table) {
  constexpr std::array classes{"r", "l", "prose"};
  const auto class_of = [&](std::size_t column) {
    return classes[static_cast<int>(table.columns[column].holds)];
  };
  std::string html = table.columns.size() > most_narrow_columns ? "<table class=\"wide\">" : "<table>";
  html += "<thead><tr>";
  for (std::size_t column = 0; column < table.columns.size(); ++column)
    html += fmt::format("<th class=\"{}\">{}</th>", class_of(column), text_of(table.columns[column].heading));
  html += "</tr></thead>\n";
  for (const auto& [cells, starred] : std::span(table.rows).first(std::min(table.rows.size(), most_rows))) {
    html += starred ? "<tr class=\"stressed\">" : "<tr>";
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const auto& [heading, holds] = table.columns[column];
      html += fmt::format(
          R"(<td class="{}{}" data-heading="{}">{}{}</td>)", class_of(column),
          cells[column].find(" to ") != std::string::npos ? " range" : "", text_of(heading, longest_name),
          escaped(
              both_ends(cells[column], holds == ReportTable::Holds::sentences ? longest_cell : longest_name)),
          starred && column == table.star_column ? "&nbsp;*" : "");
    }
    html += "</tr>\n";
  }
  return html + "</table>";
}

}  // namespace

Page::Page(const PageTitle& title)
    : title_(text_of(title.text)),
      file_stem_(file_name_of(title.file_stem)),
      body_(fmt::format("<header><h1>{}</h1><p>{}</p></header>\n", title_, text_of(title.subtitle))) {}

void Page::heading(std::string_view text) { body_ += fmt::format("<h2>{}</h2>\n", text_of(text)); }
void Page::paragraph(std::string_view text) { body_ += fmt::format("<p>{}</p>\n", text_of(text)); }
void Page::notice(std::string_view text) {
  body_ += fmt::format("<p class=\"notice\">{}</p>\n", text_of(text));
}

void Page::headlines(const std::vector<Headline>& headlines) {
  ReportTable table = ReportTable::of("Result", {{"figure", "value", "detail"}}, 3, "");
  body_ += "<dl>\n";
  for (const auto& [label, value, detail] : headlines) {
    body_ += fmt::format("<div><dt>{}</dt><dd><b>{}</b>{}</dd></div>\n", text_of(label), text_of(value),
                         text_of(detail));
    table.rows.push_back({{label, value, detail}});
  }
  body_ += "</dl>\n";
  exhibits_.push_back({unused_name(table.title), std::move(table)});
}

void Page::chart(Chart chart, std::string_view caption) {
  const std::string name = unused_name(chart.title), svg = as_svg(chart);
  body_ += figure_markup("chart", chart.title, download_link(name, svg),
                         canvas_of(svg + as_svg(chart, narrow_chart_width)), caption);
  exhibits_.push_back({name, std::move(chart)});
}

void Page::tree(std::string_view title, std::string svg_markup, std::string_view caption) {
  const std::string name = unused_name(title);
  body_ += figure_markup(
      "picture", title, zoom_buttons + download_link(name, svg_markup),
      fmt::format("{}<script>{}</script>", canvas_of(svg_markup), embedded_zoom_script().front().text),
      caption);
  exhibits_.push_back({name, Exhibit::Drawing{std::move(svg_markup)}});
}

void Page::table(ReportTable table) {
  table.drop_empty_columns();
  std::string caption = table.caption;
  if (table.rows.size() > most_rows)
    caption += fmt::format(" These are the first {} rows of {}; report --figures writes all.", most_rows,
                           table.rows.size());
  body_ += figure_markup(table.columns.size() > most_narrow_columns ? "table" : "table narrow", table.title,
                         "", html_of(table), caption);
  exhibits_.push_back({unused_name(table.title), std::move(table)});
}

void Page::listing(std::string_view title, std::string_view text) {
  const bool is_short = std::ranges::count(text, '\n') < 15 && text.size() < longest_paragraph;
  body_ += fmt::format("<details class=\"panel\"{}><summary>{}</summary><pre>{}</pre></details>\n",
                       is_short ? " open" : "", text_of(title), text_of(text, longest_listing));
}

void Page::panel(std::string_view markup, std::string_view caption) {
  body_ += fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", markup, text_of(caption));
}

std::string Page::unused_name(std::string_view title) const {
  const std::string plain = file_name_of(title);
  std::string name = plain;
  for (int number = 2; std::ranges::count(exhibits_, name, &Exhibit::name) > 0; ++number)
    name = fmt::format("{}-{}", plain, number);
  return name;
}

/// The link holds the file itself, so saving needs no script.
std::string Page::download_link(std::string_view name, std::string_view svg) const {
  std::string data;
  for (const unsigned char letter : svg) {
    const bool special = letter < ' ' || letter > '~' || std::string_view("%#&\"").find(letter) != svg.npos;
    if (special)
      data += fmt::format("%{:02X}", letter);
    else
      data += static_cast<char>(letter);
  }
  return fmt::format(R"(<a download="{}-{}.svg" href="data:image/svg+xml,{}">Save as SVG</a>)", file_stem_,
                     name, data);
}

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
