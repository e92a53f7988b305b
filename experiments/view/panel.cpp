#include "experiments/view/panel.hpp"

#include <fmt/core.h>

#include "experiments/view/listing.hpp"

namespace gparcade::view {
namespace {

constexpr Colour heading_colour = Colour::cyan;
constexpr int value_width = 6;

/// A name on the left and values on the right; the name gives way.
TextLine row(const Span& name, const TextLine& values, int width) {
  const int room = std::max(width - value_width * static_cast<int>(values.size()), 0);
  TextLine line{{fmt::format("{:<{}.{}}", name.text, room, room), name.colour}};
  for (const Span& value : values)
    line.push_back({fmt::format("{:>{}}", value.text, value_width), value.colour});
  return line;
}

void cut(TextLine& line, int width) {
  for (Span& span : line) {
    span.text.resize(std::min<std::size_t>(span.text.size(), width));
    width -= static_cast<int>(span.text.size());
  }
}

}  // namespace

TextLines Panel::sensor_lines(Size room) const {
  const int width = std::min(room.width, 26 + value_width * std::max<int>(insight.candidates.size(), 2));
  TextLine names;
  for (const Action action : insight.candidates)
    names.push_back({arena_.action_name(action), action == insight.choice ? lit_colour : Colour::grey});
  TextLines lines{row({"Sensors", heading_colour}, names, width)};

  std::vector<SensorValues> sensors = insight.sensors;
  const int hidden =
      std::ssize(sensors) < room.height ? 0 : static_cast<int>(sensors.size()) - room.height + 2;
  if (hidden > 0) {
    std::stable_partition(sensors.begin(), sensors.end(),
                          [](const SensorValues& sensor) { return sensor.asked; });
    sensors.resize(sensors.size() - hidden);
  }
  for (const SensorValues& sensor : sensors) {
    TextLine values;
    for (const std::string& value : sensor.values)
      values.push_back({value, value == "yes"  ? Colour::green
                               : value == "no" ? Colour::grey
                                               : Colour::white});
    lines.push_back(row({sensor.label, sensor.asked ? lit_colour : Colour::light_grey}, values, width));
  }
  if (hidden > 0) lines.push_back({{fmt::format("and {} more", hidden), Colour::grey}});
  return lines;
}

TextLines Panel::lines(Size room) const {
  if (room.width <= 0 || room.height <= 0) return {};
  TextLines lines;
  const auto rows_left = [&] { return room.height - static_cast<int>(lines.size()); };
  const auto add = [&](const TextLines& more) { lines.insert(lines.end(), more.begin(), more.end()); };

  for (const std::string& detail : details) lines.push_back({{detail}});
  if (!details.empty()) lines.emplace_back();
  if (!insight.sensors.empty()) {
    const int for_program = std::min(static_cast<int>(program_.size()) + 2, rows_left() * 3 / 5);
    add(sensor_lines({room.width, std::max(rows_left() - (program_.empty() ? 0 : for_program), 2)}));
    lines.emplace_back();
  }
  if (!program_.empty() && rows_left() > 1) {
    lines.push_back({{"Program", heading_colour}});
    if (insight.choice) {
      lines.back().push_back({"  plays ", Colour::grey});
      lines.back().push_back({arena_.action_name(*insight.choice), lit_colour});
    }
    add(listing_of(program_, arena_.language(), insight.lit, {room.width, rows_left()}));
  }
  if (rows_left() < 0) lines.resize(room.height);
  for (TextLine& line : lines) cut(line, room.width);
  return lines;
}

}  // namespace gparcade::view
