#include "experiments/config/sweep.hpp"

#include <fmt/format.h>

#include "gp/support/text.hpp"

namespace gparcade {
namespace {

[[noreturn]] void reject(const Choice& given, std::string_view cause) {
  throw InputError(given.value.place, fmt::format("{}: {}", given.key, cause));
}

bool names_a_file(const Choice& given, std::string_view text) {
  std::error_code unreadable;
  return given.key.ends_with("level") && is_regular_file(given.value.folder / text, unreadable);
}

/// The numbers of a range such as "1-3", or else the word itself.
std::vector<std::string> spelt_out(const Choice& given, std::string_view word) {
  const std::size_t hyphen = word.find('-', 1);
  if (hyphen == std::string_view::npos || names_a_file(given, word)) return {std::string(word)};
  const auto first = parse_number<int>(trimmed(word.substr(0, hyphen)));
  const auto last = parse_number<int>(trimmed(word.substr(hyphen + 1)));
  if (!first || !last) return {std::string(word)};
  if (*first > *last) reject(given, fmt::format("the range {} runs backwards", in_quotes(word)));
  if (std::int64_t{*last} - *first >= std::int64_t{max_combinations})
    reject(given, fmt::format("the range {} has more than {} values", in_quotes(word), max_combinations));
  std::vector<std::string> numbers;
  for (std::int64_t number = *first; number <= *last; ++number) numbers.push_back(std::to_string(number));
  return numbers;
}

}  // namespace

std::vector<Value> alternatives(const Choice& given) {
  const Value& value = given.value;
  std::vector<Value> values;
  if (value.kind == Value::Kind::list) {
    values = value.items;
  } else if (value.kind != Value::Kind::scalar || names_a_file(given, value.text)) {
    values = {value};
  } else {
    for (const std::string_view word : split(value.text, ",")) {
      for (std::string& text : spelt_out(given, trimmed(word)))
        values.push_back(
            {.kind = value.kind, .text = std::move(text), .place = value.place, .folder = value.folder});
      if (values.size() > max_combinations)
        reject(given, fmt::format("more than {} values", max_combinations));
    }
  }
  if (values.empty()) reject(given, "expected at least one value");
  return values;
}

std::vector<Combination> combinations(std::span<const GridAxis> axes) {
  std::vector<Combination> all(1);
  for (const GridAxis& axis : axes) {
    if (all.size() * axis.values.size() > max_combinations)
      reject({axis.key, axis.values.front()},
             fmt::format("this makes more than {} combinations", max_combinations));
    std::vector<Combination> longer;
    for (const Combination& start : all)
      for (const Value& value : axis.values) longer.emplace_back(start).push_back({axis.key, value});
    all = std::move(longer);
  }
  return all;
}

}  // namespace gparcade
