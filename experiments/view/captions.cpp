#include "experiments/view/captions.hpp"

#include <fmt/format.h>

#include <array>

#include "experiments/statistics/figures.hpp"

namespace gparcade::view {
namespace {

std::string clock_time(std::int64_t ticks, double ticks_per_second) {
  const auto seconds = static_cast<std::int64_t>(static_cast<double>(ticks) / ticks_per_second);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

TextLine key_line(const std::string& keys, std::string help) {
  return {{fmt::format("{:<11} ", keys), Colour::yellow}, {std::move(help)}};
}

/// Neighbours with the same help share a line.
TextLines button_lines(const Controls& controls, bool latches) {
  TextLines lines;
  const auto& buttons = controls.buttons;
  for (auto button = buttons.begin(); button != buttons.end();) {
    const auto first = button;
    std::string keys = key_name(first->key);
    while (++button != buttons.end() && button->help == first->help) keys += ' ' + key_name(button->key);
    lines.push_back(key_line(button - first == 4 && is_arrow(first->key) ? "arrows" : keys, first->help));
  }
  if (latches) lines.push_back(key_line("space", "let go: in a terminal, keys stay down"));
  return lines;
}

}  // namespace

std::string short_number(float value) {
  std::string text;
  for (int digits = 5; digits > 0 && (text.empty() || text.size() > longest_value); --digits)
    text = fmt::format("{:.{}g}", value + 0.0F, digits);
  return text;
}

std::string action_text(const AnyAction& action, const Arena& arena) {
  const Primitive* real = arena.language().real_action();
  if (real == nullptr) return arena.action_name(action);
  std::string text = real->name;
  for (std::size_t i = 0; i < real->slots.size(); ++i)
    text += fmt::format(" {:<{}}", short_number(action.reals[i]), longest_value);
  return text;
}

std::string key_name(char key) {
  constexpr std::array arrows{"up", "left", "down", "right"};
  return is_arrow(key) ? arrows[key - arrow::up] : key == ' ' ? "space" : std::string{key};
}

TextLine status_line(const Outcome& outcome, const Picture& picture, double ticks_per_second) {
  TextLine line;
  const auto add = [&](const std::string& name, const std::string& value) {
    line.push_back({(line.empty() ? "" : "  ") + name + ' ', Colour::grey});
    line.push_back({value, Colour::white});
  };
  add("Score", score_figure(outcome.score));
  const auto is_time = [](const Picture::Gauge& gauge) { return gauge.name == "Time"; };
  if (std::none_of(picture.gauges.begin(), picture.gauges.end(), is_time))
    add("Time", clock_time(outcome.ticks, ticks_per_second));
  for (const auto& [name, value] : picture.gauges) add(name, value);
  return line;
}

TextLines start_notice(const Controls& controls, bool latches) {
  TextLines lines{{{"Press space to start", Colour::white}}, {}};
  for (TextLine& line : button_lines(controls, latches)) lines.push_back(std::move(line));
  return lines;
}

TextLines end_notice(const Outcome& outcome, bool can_be_won, double ticks_per_second) {
  const Span verdict = outcome.won ? Span{"Won!", Colour::green}
                                   : Span{fmt::format("Game over: {}", outcome.ending),
                                          can_be_won ? Colour::red : Colour::white};
  return {{verdict},
          {{fmt::format("Score {} in {}", score_figure(outcome.score),
                        clock_time(outcome.ticks, ticks_per_second)),
            Colour::white}},
          {{"r again  n next  q quit", Colour::grey}}};
}

TextLines help_notice(const Controls& controls, bool latches, bool can_take_over) {
  TextLines lines = button_lines(controls, latches);
  lines.insert(lines.end(), {{},
                             key_line("p", "pause, and go on"),
                             key_line(". ,", "one tick forward, one back"),
                             key_line("+ -", "faster, slower"),
                             key_line("r n", "this episode again, the next seed")});
  if (can_take_over) lines.push_back(key_line("t", "take over, and hand back"));
  for (const auto& [key, help] : controls.switches) lines.push_back(key_line(key_name(key), help));
  lines.push_back(key_line("? q", "close this list, quit"));
  return lines;
}

}  // namespace gparcade::view
