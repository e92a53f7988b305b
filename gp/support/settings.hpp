#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/text.hpp"
#include "gp/support/value.hpp"

namespace gparcade {

/// Both ends are included.
struct Range {
  double low = 0;
  double high = 0;
};

/// A key that was read, for the reference and for `list`.
struct KeyHelp {
  std::string key;
  std::string fallback;
  std::string allowed;
  std::string help;
};

/// A file that a key names. A run folder keeps a copy of it.
struct NamedFile {
  std::string key;
  TextFile file;
  std::optional<std::size_t> item;  ///< Its place, where the key holds a list.
};

/// A key that may make no difference. A grid or list over it is then refused.
struct IdleKey {
  enum class When : std::uint8_t { always, outside_training, without_primitive };

  std::string key;  ///< It may be a whole section.
  std::string why;
  When when = When::always;
  std::string primitive;
};

/// A whole number, null, or the word `auto`.
struct AutoInteger {
  bool is_auto = false;
  std::optional<int> number;
};

/// Reads a config. Each key is declared where it is read, with its default, range and help; the resolved
/// config, the reference and the check for misspelt keys all follow from those calls.
/// Copies and sections share one record. Every fault throws InputError with its place.
class Settings {
 public:
  explicit Settings(Value given = {});
  Settings section(std::string_view key) const;
  /// A view in which a key that holds several values has just one of them, the `item`th of its resolved list.
  Settings with_item(std::string_view key, std::size_t item, Value value) const;

  int integer(std::string_view key, int fallback, Range range, std::string_view help);
  std::uint64_t large_integer(std::string_view key, std::uint64_t fallback, std::string_view help);
  double number(std::string_view key, double fallback, Range range, std::string_view help);
  /// These two can be turned off with `null`.
  std::optional<int> optional_integer(std::string_view key, std::optional<int> fallback, Range range,
                                      std::string_view help);
  std::optional<double> optional_number(std::string_view key, Range range, std::string_view help);
  /// Its default is `auto`. With `optional` it may be null too.
  AutoInteger auto_integer(std::string_view key, Range range, bool optional, std::string_view help);
  bool flag(std::string_view key, bool fallback, std::string_view help);
  std::string text(std::string_view key, std::string_view fallback, std::string_view help);
  /// The index of the chosen name. The first name is the default.
  int choice(std::string_view key, const std::vector<std::string>& names, std::string_view help);
  /// A value of a shape that the caller checks; null if it is not given.
  const Value& structure(std::string_view key, std::string_view allowed, std::string_view help);

  /// Where a key's text leads as a path, from the file that holds it.
  std::filesystem::path path(std::string_view key) const;
  /// Reads the file at `path(key)`, and notes it for the run folder.
  TextFile file(std::string_view key);
  /// Notes a file, or a part of one, that the caller has read.
  TextFile file(std::string_view key, TextFile read);
  /// Declares a key that lists files, and reads them likewise. A folder stands for the file `in_folder` in
  /// it.
  std::vector<TextFile> files(std::string_view key, std::string_view in_folder, std::string_view help);

  const Value* given(std::string_view key) const;
  /// Gives a key this value, unless the config has one. Call it before the key is read.
  void suggest(std::string_view key, std::string text);
  /// Records a value that the caller worked out in place of the given one.
  void resolve(std::string_view key, Value value);
  [[noreturn]] void reject(std::string_view key, std::string_view cause) const;
  /// Call this last: it rejects the first key of this section that nobody has read.
  void reject_unknown_keys() const;

  /// Says that these keys change nothing under the other keys' values. `why` follows "KEY has no effect":
  /// "unless selection.method is truncation", say.
  void without_effect(std::initializer_list<std::string_view> keys, std::string_view why);
  /// Likewise for a key that only training reads, and for one that only programs with a certain primitive
  /// feel.
  void only_for_training(std::string_view key);
  void only_for_primitive(std::string_view key, std::string_view primitive);
  /// Says what a key comes to, where several spellings mean the same.
  void amounts_to(std::string_view key, Value meaning);
  /// The resolved config with those meanings, less the keys that never have an effect.
  Value effective() const;
  const std::vector<IdleKey>& idle_keys() const;

  const Value& resolved() const;
  const std::vector<KeyHelp>& keys() const;
  const std::vector<NamedFile>& files() const;

 private:
  struct Record;
  struct Item;

  std::string full_key(std::string_view key) const;
  bool is_item(std::string_view key) const;
  const Value* declare(std::string_view key, std::string fallback, std::string allowed,
                       std::string_view help);
  std::optional<double> read_number(std::string_view key, std::optional<double> fallback, Range range,
                                    bool whole, bool optional, std::string_view help);

  std::shared_ptr<Record> record_;
  std::shared_ptr<const Item> item_;
  std::string section_;
};

}  // namespace gparcade
