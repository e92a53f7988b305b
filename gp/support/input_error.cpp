#include "gp/support/input_error.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <climits>
#include <locale>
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

/// Swapping two neighbours counts as one edit.
int edit_distance(std::string_view from, std::string_view to) {
  std::vector<int> row(to.size() + 1), above = row, two_above = row;
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 0; i < from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = above[0] + 1;
    for (std::size_t j = 0; j < to.size(); ++j) {
      row[j + 1] = std::min({above[j] + (from[i] == to[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
      if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j])
        row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
    }
  }
  return row.back();
}

/// Whether `part` is whole words at the start or end of `name`, as `left` is of `turn-left`.
bool abbreviates(std::string_view part, std::string_view name) {
  const auto parts_words = [&](std::size_t at) { return name.find_first_of("-_./ ", at) == at; };
  return part.size() > 2 && part.size() < name.size() &&
         ((name.starts_with(part) && parts_words(part.size())) ||
          (name.ends_with(part) && parts_words(name.size() - part.size() - 1)));
}

/// A name that a slip of typing, or else leaving out words, could have turned into `name`.
const std::string* near_name(std::string_view name, std::span<const std::string> valid) {
  const std::string typed =
      boost::to_lower_copy(std::string(name.substr(0, longest_quote)), std::locale::classic());
  // A key's section is mostly right, and must not make every key in it seem near.
  const auto last_part = [](const std::string& key) { return key.size() - (key.find_last_of("./") + 1); };
  const auto remoteness = [&](const std::string& candidate) {
    const std::string lower = boost::to_lower_copy(candidate, std::locale::classic());
    const int most_slips = static_cast<int>(std::max(last_part(typed), last_part(lower)) + 3) / 4;
    const int distance = edit_distance(typed, lower);
    return distance <= most_slips || abbreviates(typed, lower) ? distance : INT_MAX;
  };
  const auto nearest = std::ranges::min_element(valid, {}, remoteness);
  return remoteness(*nearest) < INT_MAX ? &*nearest : nullptr;
}

}  // namespace

InputError::InputError(const Place& place, std::string_view cause)
    : std::runtime_error(prefix(place).append(cause)) {}

std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> valid) {
  std::string message = fmt::format("unknown {} {}", kind, in_quotes(name));
  if (valid.empty()) return message + "; there are none";
  const std::string* near = near_name(name, valid);
  if (near != nullptr) message += fmt::format("; did you mean '{}'?", *near);
  if (valid.size() <= most_names_listed && (valid.size() > 1 || near == nullptr))
    message += fmt::format("{} The choices are: {}", near != nullptr ? "" : ".", fmt::join(valid, ", "));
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
