#include "gp/support/value.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <utility>

namespace gparcade {
namespace {

/// "a.b.c" as "a" and "b.c".
std::pair<std::string_view, std::string_view> split_first(std::string_view path) {
  const auto dot = path.find('.');
  return {path.substr(0, dot), dot == std::string_view::npos ? "" : path.substr(dot + 1)};
}

/// Readies a value for the key `key`, and loses nothing that it said.
void make_map(Value& value, std::string_view key, const Place& place) {
  if (value.kind == Value::Kind::map) return;
  Value map{.kind = Value::Kind::map, .key = value.key, .place = place};
  if (value.is_given()) {
    if (main_key(value.key).empty())
      throw InputError(place, fmt::format("{0}.{1} cannot be set, since {0} is {2}{3} and not a map of keys",
                                          value.key, key, in_quotes(shown(value)),
                                          value.place.line > 0
                                              ? fmt::format(" ({}:{})", value.place.file, value.place.line)
                                              : ""));
    // Naming the game keeps its options.
    map.replaces = value.key != "game";
    map.place = value.place;
    value.key = main_key(value.key);
    map.items.push_back(std::move(value));
  }
  value = std::move(map);
}

Value& item_or_new(Value& map, std::string_view key, const Place& place) {
  make_map(map, key, place);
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
  if (key == "game" && other.kind == Kind::scalar) return set(main_key(key), other);
  if (other.kind != Kind::map || other.replaces) return set("", other);
  if (!is_given()) set("", {.kind = Kind::map, .place = other.place, .folder = other.folder});
  for (const Value& item : other.items) {
    const bool was_turned_off = std::ranges::any_of(
        items, [&](const Value& own) { return kind == Kind::map && own.key == item.key && !own.is_given(); });
    Value& own = item_or_new(*this, item.key, item.place);
    own.merge(item);
    own.replaces = own.replaces || (was_turned_off && own.kind == Kind::map);
  }
}

std::string_view main_key(std::string_view section) {
  return section == "game" ? "name" : section == "primitives" ? "set" : "";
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
