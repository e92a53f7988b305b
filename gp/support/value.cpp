#include "gp/support/value.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <utility>

namespace gparcade {
namespace {

/// "a.b.c" as "a" and "b.c".
std::pair<std::string_view, std::string_view> split_first(std::string_view path) {
  const auto dot = path.find('.');
  return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

Value& item_or_new(Value& map, std::string_view key, const Place& place) {
  if (map.kind != Value::Kind::map) map = {.kind = Value::Kind::map, .key = map.key, .place = place};
  const auto item = std::ranges::find(map.items, key, &Value::key);
  if (item != map.items.end()) return *item;
  return map.items.emplace_back(Value{.key = std::string(key), .place = place});
}

}  // namespace

Value Value::scalar(std::string text) { return {.kind = Kind::scalar, .text = std::move(text)}; }

Value Value::list(const std::vector<std::string>& words) {
  Value list{.kind = Kind::list};
  for (const std::string& word : words) list.items.push_back(scalar(word));
  return list;
}

const Value* Value::find(std::string_view path) const {
  if (path.empty()) return this;
  const auto [first, rest] = split_first(path);
  const auto item = std::ranges::find(items, first, &Value::key);
  return kind != Kind::map || item == items.end() ? nullptr : item->find(rest);
}

void Value::set(std::string_view path, Value value) {
  if (path.empty()) {
    value.key = key;
    *this = std::move(value);
    return;
  }
  const auto [first, rest] = split_first(path);
  Value& item = item_or_new(*this, first, value.place);
  item.set(rest, std::move(value));
}

void Value::erase(std::string_view path) {
  const auto [first, rest] = split_first(path);
  const auto item = std::ranges::find(items, first, &Value::key);
  if (item == items.end()) return;
  if (rest.empty())
    items.erase(item);
  else
    item->erase(rest);
}

void Value::merge(const Value& other) {
  if (kind != Kind::map || other.kind != Kind::map) return set("", other);
  for (const Value& item : other.items) item_or_new(*this, item.key, item.place).merge(item);
}

std::string shown(const Value& value) {
  if (value.kind == Value::Kind::null) return "null";
  if (value.kind == Value::Kind::scalar) return value.text;
  const bool is_map = value.kind == Value::Kind::map;
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Value& item : value.items) items.push_back((is_map ? item.key + ": " : "") + shown(item));
  return fmt::format("{}{}{}", is_map ? '{' : '[', fmt::join(items, ", "), is_map ? '}' : ']');
}

std::size_t values_in(const Value& value) {
  std::size_t count = 1;
  for (const Value& item : value.items) count += values_in(item);
  return count;
}

}  // namespace gparcade
