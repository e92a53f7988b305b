#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/input_error.hpp"

namespace gparcade {

/// A piece of a config as the user gave it: nothing, a word, a list, or a map that keeps its order.
struct Value {
  enum class Kind : std::uint8_t { null, scalar, list, map };

  Kind kind = Kind::null;
  std::string text;          ///< Of a scalar.
  std::vector<Value> items;  ///< Of a list or a map.
  std::string key;           ///< Of an item of a map.
  Place place;
  std::filesystem::path folder;  ///< What a path in `text` is relative to.
  /// Of a map that grew from a single value. As that would have, it replaces what it is laid over.
  bool replaces = false;
  /// Of a path, the text of its file, where that came with the config and need not be on disk.
  std::shared_ptr<const std::string> contents;

  bool is_given() const { return kind != Kind::null; }

  static Value scalar(std::string text);
  static Value list(const std::vector<std::string>& words);

  /// The value at a dotted path such as "stop.seconds", or null.
  const Value* find(std::string_view path) const;
  /// Replaces the value at a dotted path, and makes the maps that lead to it. A word or list on the way is
  /// kept under its `main_key`, and throws InputError if it has none.
  void set(std::string_view path, Value value);
  void erase(std::string_view path);
  /// Lays `other` over this: a map's keys are set one by one, and anything else replaces what was there.
  void merge(const Value& other);
};

/// The key that a lone value stands for: `game: snake` is `game: {name: snake}`. Most sections have none.
std::string_view main_key(std::string_view section);

/// A value on one line, as it would be typed.
std::string shown(const Value& value);
/// The words, lists and maps in a value, itself included.
std::size_t values_in(const Value& value);

}  // namespace gparcade
