#include "gp/support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace gparcade {
namespace {

constexpr std::size_t longest_quote = 60;
constexpr std::size_t most_names_listed = 12;

std::string prefix(const Place& place) {
  if (place.file.empty()) return "";
  if (place.line == 0) return place.file + ": ";
  if (place.column == 0) return fmt::format("{}:{}: ", place.file, place.line);
  return fmt::format("{}:{}:{}: ", place.file, place.line, place.column);
}

int edit_distance(std::string_view from, std::string_view to) {
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

InputError::InputError(const Place& place, std::string_view cause)
    : std::runtime_error(prefix(place).append(cause)) {}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> valid) {
  std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
  if (valid.empty()) return message + "; there are none";
  const auto distance = [typed = name.substr(0, longest_quote)](const std::string& candidate) {
    return edit_distance(typed, candidate);
  };
  message += fmt::format("; did you mean '{}'?", *std::ranges::min_element(valid, {}, distance));
  if (valid.size() > 1 && valid.size() <= most_names_listed)
    message += fmt::format(" The choices are: {}", fmt::join(valid, ", "));
  return message;
}

std::string in_quotes(std::string_view text) {
  std::string shown = "'";
  for (const char letter : text.substr(0, longest_quote)) {
    const auto byte = static_cast<unsigned char>(letter);
    shown += byte < ' ' || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, letter);
  }
  return shown + (text.size() > longest_quote ? "...'" : "'");
}

}  // namespace gparcade
