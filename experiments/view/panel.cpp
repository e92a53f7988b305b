#include "experiments/view/panel.hpp"

#include <fmt/format.h>

#include "experiments/view/captions.hpp"
#include "experiments/view/listing.hpp"

namespace gparcade::view {
namespace {

constexpr Colour heading_colour = Colour::cyan;
constexpr int least_table_width = 38;

/// Names on the left and values on the right.
struct Columns {
  /// A name that leaves its values no room gets a line of its own.
  TextLines row(const Span& name, const TextLine& values) const {
    const int room = std::max(width - value_width * static_cast<int>(values.size()), 0);
    TextLines lines;
    if (std::ssize(name.text) > room) lines.push_back({name});
    TextLine line{{fmt::format("{:<{}}", lines.empty() ? name.text : "", room), name.colour}};
    for (const Span& value : values)
      line.push_back({fmt::format("{:>{}}", value.text, value_width), value.colour});
    lines.push_back(std::move(line));
    return lines;
  }

  int width = 0;
  int value_width = longest_value + 1;
};

void append(TextLines& lines, const TextLines& more) { lines.insert(lines.end(), more.begin(), more.end()); }

TextLines sensor_row(const SensorValues& sensor, const Columns& columns) {
  TextLine values;
  for (const std::string& value : sensor.values)
    values.push_back({value, value == "yes" ? Colour::green : value == "no" ? Colour::grey : Colour::white});
  return columns.row({sensor.label, sensor.asked ? lit_colour : Colour::light_grey}, values);
}

void cut(TextLine& line, int width) {
  for (Span& span : line) {
    span.text.resize(std::min<std::size_t>(span.text.size(), width));
    width -= static_cast<int>(span.text.size());
  }
}

}  // namespace

TextLines Panel::sensor_lines(Size room) const {
  Columns columns;
  TextLine names, ratings;
  for (std::size_t i = 0; i < insight.candidates.size(); ++i) {
    const bool wins = insight.choice && insight.candidates[i] == insight.choice->code;
    names.push_back({arena_.action_name(insight.candidates[i]), wins ? lit_colour : Colour::grey});
    ratings.push_back({insight.ratings[i], wins ? lit_colour : Colour::white});
    columns.value_width = std::max(columns.value_width, static_cast<int>(names.back().text.size()) + 1);
  }
  const int count = std::max(static_cast<int>(names.size()), 1);
  columns.value_width = std::min(columns.value_width, room.width / count);
  for (Span& name : names)
    name.text.resize(std::min<std::size_t>(name.text.size(), std::max(columns.value_width - 1, 0)));
  int name_width = 0;
  for (const SensorValues& sensor : insight.sensors)
    name_width = std::max(name_width, static_cast<int>(sensor.label.size()));
  columns.width = std::min(room.width, std::max(name_width + columns.value_width * count, least_table_width));

  TextLines lines = columns.row({ratings.empty() ? "Sensors" : "Moves", heading_colour}, names);
  if (!ratings.empty()) append(lines, columns.row({"Rating", heading_colour}, ratings));
  if (insight.has_one_candidate) lines.push_back({{"Only one move, so no rating", Colour::grey}});
  std::vector<SensorValues> sensors = insight.sensors;
  std::size_t needed = lines.size();
  for (const SensorValues& sensor : sensors) needed += sensor_row(sensor, columns).size();
  const bool all_fit = static_cast<int>(needed) <= room.height;
  if (!all_fit)
    std::stable_partition(sensors.begin(), sensors.end(), [](const SensorValues& one) { return one.asked; });
  for (std::size_t i = 0; i < sensors.size(); ++i) {
    const TextLines row = sensor_row(sensors[i], columns);
    if (!all_fit && std::ssize(lines) + std::ssize(row) >= room.height) {
      lines.push_back({{fmt::format("and {} more", sensors.size() - i), Colour::grey}});
      break;
    }
    append(lines, row);
  }
  return lines;
}

TextLines Panel::lines(Size room) const {
  if (room.width <= 0 || room.height <= 0) return {};
  TextLines lines;
  const auto rows_left = [&] { return room.height - static_cast<int>(lines.size()); };

  for (const std::string& detail : details) lines.push_back({{detail}});
  if (!details.empty()) lines.emplace_back();
  if (!insight.sensors.empty() || !insight.ratings.empty()) {
    // All of a rating tree runs, so its values tell more than its text.
    const int for_program =
        std::min(static_cast<int>(program_.size()) + 2, rows_left() * (insight.ratings.empty() ? 3 : 1) / 5);
    append(lines,
           sensor_lines({room.width, std::max(rows_left() - (program_.empty() ? 0 : for_program), 2)}));
    lines.emplace_back();
  }
  if (!program_.empty() && rows_left() > 1) {
    lines.push_back({{"Program", heading_colour}});
    if (insight.choice) {
      lines.back().push_back({"  plays ", Colour::grey});
      lines.back().push_back({action_text(*insight.choice, arena_), lit_colour});
    }
    append(lines, listing_of(program_, arena_.language(), insight.lit, {room.width, rows_left()}));
  }
  if (rows_left() < 0) lines.resize(room.height);
  for (TextLine& line : lines) cut(line, room.width);
  return lines;
}

}  // namespace gparcade::view
