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
  const std::optional<WholeRange> range = parse_range(word);
  if (!range || parse_number<int>(word) || names_a_file(given, word)) return {std::string(word)};
  if (range->first > range->last) reject(given, fmt::format("the range {} runs backwards", in_quotes(word)));
  if (std::int64_t{range->last} - range->first >= std::int64_t{max_combinations})
    reject(given, fmt::format("the range {} has more than {} values", in_quotes(word), max_combinations));
  std::vector<std::string> numbers;
  for (std::int64_t number = range->first; number <= range->last; ++number)
    numbers.push_back(std::to_string(number));
  return numbers;
}

/// `100,200` is a list, but nobody lists `000`.
void reject_thousands(const Choice& given) {
  const std::vector<std::string_view> words = split(given.value.text, ",");
  for (std::size_t i = 1; i < words.size(); ++i)
    if (const auto cause = ambiguity_in(fmt::format("{},{}", trimmed(words[i - 1]), words[i]));
        cause && words[i].starts_with('0'))
      reject(given, *cause);
}

std::string abridged(Value value) {
  constexpr std::size_t most = 12, kept = 8;
  if (const std::size_t count = value.items.size(); value.kind == Value::Kind::list && count > most) {
    value.items.resize(kept);
    value.items.push_back(Value::scalar(fmt::format("and {} more", count - kept)));
  }
  return shown(value);
}

}  // namespace

std::string listed(const Combination& choices) {
  std::string text;
  for (const auto& [key, value] : choices)
    text += fmt::format("{}{}={}", text.empty() ? "" : ", ", key, abridged(value));
  return text;
}

std::vector<Value> alternatives(const Choice& given) {
  const Value& value = given.value;
  std::vector<Value> values;
  if (value.kind == Value::Kind::list) {
    values = value.items;
  } else if (value.kind != Value::Kind::scalar || names_a_file(given, value.text)) {
    values = {value};
  } else {
    reject_thousands(given);
    for (const std::string_view word : split(value.text, ",")) {
      for (std::string& text : spelt_out(given, trimmed(word))) {
        const bool is_null = text == "null" || text == "~";
        values.push_back({.kind = is_null ? Value::Kind::null : value.kind,
                          .text = is_null ? "" : std::move(text),
                          .place = value.place,
                          .folder = value.folder});
      }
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
