#include "gp/support/settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gparcade {

struct Settings::Record {
  Value given;
  Value resolved{.kind = Value::Kind::map};
  std::vector<KeyHelp> keys;
  std::vector<NamedFile> files;
  std::vector<IdleKey> idle_keys;
  std::vector<std::pair<std::string, Value>> meanings;
  std::size_t file_bytes = 0;
  /// For each key that was taken apart, its number of items; and for each idle key, the items that it is idle
  /// under.
  std::map<std::string, std::size_t> item_counts;
  std::map<std::string, std::set<std::size_t>> idle_under;

  /// A key that one level of a list has use for is not idle.
  void note(IdleKey idle, const Item* item);

  const TextFile& keep(NamedFile named) {
    constexpr std::size_t max_bytes = 2 * max_file_bytes;
    if (file_bytes += named.file.text.size(); file_bytes > max_bytes)
      throw InputError(given.find(named.key)->place,
                       fmt::format("{}: the files that the config names pass the limit of {} MiB together",
                                   named.key, max_bytes >> 20));
    return files.emplace_back(std::move(named)).file;
  }
};

struct Settings::Item {
  std::string key;
  std::size_t index = 0;
  Value value;
};

void Settings::Record::note(IdleKey idle, const Item* item) {
  if (item != nullptr) {
    std::set<std::size_t>& items = idle_under[idle.key + ' ' + idle.why];
    items.insert(item->index);
    if (items.size() < item_counts[item->key]) return;
  }
  idle_keys.push_back(std::move(idle));
}

namespace {

std::string described(const Value& value) {
  switch (value.kind) {
    case Value::Kind::null: return "nothing";
    case Value::Kind::scalar: return in_quotes(value.text);
    case Value::Kind::list: return "a list";
    default: return "a map";
  }
}

std::string expected(std::string_view allowed, const Value& value) {
  return fmt::format("expected {}, but found {}", allowed, described(value));
}

std::string expected_number(std::string_view allowed, const Value& value) {
  return ambiguity_in(value.text).value_or(expected(allowed, value));
}

/// Whether `1.000` may mean a thousand here. A fraction such as 1.125 is taken as YAML has it, but none needs
/// a last zero.
bool may_be_thousands(std::string_view text, double number, Range range, bool whole) {
  return ambiguity_in(text) &&
         (whole || (text.ends_with('0') && 1000 * number >= range.low && 1000 * number <= range.high));
}

void check_keys(const Value& value, const std::string& path, const std::vector<KeyHelp>& keys) {
  if (std::ranges::find(keys, path, &KeyHelp::key) != keys.end()) return;
  const std::string prefix = path.empty() ? "" : path + ".";
  const auto inside =
      std::ranges::find_if(keys, [&](const KeyHelp& key) { return key.key.starts_with(prefix); });
  if (inside == keys.end() && !path.empty()) {
    std::vector<std::string> valid;
    for (const KeyHelp& key : keys) {
      valid.push_back(key.key);
      if (const auto dot = key.key.rfind('.'); dot != std::string::npos)
        valid.push_back(key.key.substr(0, dot));
    }
    throw InputError(value.place, unknown_name("key", path, valid));
  }
  if (value.kind == Value::Kind::scalar || value.kind == Value::Kind::list)
    throw InputError(value.place, fmt::format("{}: {}", path, expected("a map of keys", value)));
  for (const Value& item : value.items) check_keys(item, prefix + item.key, keys);
}

}  // namespace

Settings::Settings(Value given) : record_(std::make_shared<Record>(Record{.given = std::move(given)})) {}

Settings Settings::section(std::string_view key) const {
  Settings section = *this;
  section.section_ = full_key(key);
  return section;
}

Settings Settings::with_item(std::string_view key, std::size_t item, Value value) const {
  std::size_t& count = record_->item_counts[full_key(key)];
  count = std::max(count, item + 1);
  Settings view = *this;
  view.item_ = std::make_shared<const Item>(Item{full_key(key), item, std::move(value)});
  return view;
}

bool Settings::is_item(std::string_view key) const { return item_ && item_->key == full_key(key); }

std::string Settings::full_key(std::string_view key) const {
  return fmt::format("{}{}{}", section_, section_.empty() || key.empty() ? "" : ".", key);
}

const Value* Settings::given(std::string_view key) const {
  return is_item(key) ? &item_->value : record_->given.find(full_key(key));
}

void Settings::suggest(std::string_view key, std::string text) {
  if (given(key) == nullptr) record_->given.set(full_key(key), Value::scalar(std::move(text)));
}

const Value* Settings::declare(std::string_view key, std::string fallback, std::string allowed,
                               std::string_view help) {
  if (std::ranges::find(record_->keys, full_key(key), &KeyHelp::key) == record_->keys.end())
    record_->keys.push_back({full_key(key), std::move(fallback), std::move(allowed), std::string(help)});
  return given(key);
}

void Settings::resolve(std::string_view key, Value value) {
  value.replaces = false;
  // Whoever took the list apart resolves it.
  if (!is_item(key)) record_->resolved.set(full_key(key), std::move(value));
}

void Settings::reject(std::string_view key, std::string_view cause) const {
  const Value* value = given(key);
  if (value == nullptr) value = given("");
  throw InputError((value != nullptr ? *value : record_->given).place,
                   fmt::format("{}: {}", full_key(key), cause));
}

std::optional<double> Settings::read_number(std::string_view key, std::optional<double> fallback, Range range,
                                            bool whole, bool optional, std::string_view help) {
  const auto written = [](std::optional<double> number) {
    return number ? fmt::format("{}", *number) : "null";
  };
  const std::string allowed = fmt::format("{} from {} to {}{}", whole ? "a whole number" : "a number",
                                          range.low, range.high, optional ? ", or null" : "");
  std::optional<double> number = fallback;
  if (const Value* value = declare(key, written(fallback), allowed, help)) {
    number = parse_number<double>(value->text);
    const bool fits = number && *number >= range.low && *number <= range.high &&
                      (!whole || *number == std::floor(*number)) &&
                      !may_be_thousands(value->text, *number, range, whole);
    if (!fits && !(optional && value->kind == Value::Kind::null))
      reject(key, expected_number(allowed, *value));
  }
  resolve(key, number ? Value::scalar(written(number)) : Value{});
  return number;
}

int Settings::integer(std::string_view key, int fallback, Range range, std::string_view help) {
  return static_cast<int>(*read_number(key, fallback, range, true, false, help));
}

double Settings::number(std::string_view key, double fallback, Range range, std::string_view help) {
  return *read_number(key, fallback, range, false, false, help);
}

std::optional<int> Settings::optional_integer(std::string_view key, std::optional<int> fallback, Range range,
                                              std::string_view help) {
  return read_number(key, fallback, range, true, true, help);
}

std::optional<double> Settings::optional_number(std::string_view key, Range range, std::string_view help) {
  return read_number(key, std::nullopt, range, false, true, help);
}

AutoInteger Settings::auto_integer(std::string_view key, Range range, bool optional, std::string_view help) {
  const std::string allowed =
      fmt::format("a whole number from {} to {}, {}or auto", range.low, range.high, optional ? "null, " : "");
  const Value* value = declare(key, "auto", allowed, help);
  if (value == nullptr || lower_case(value->text) == "auto") {
    resolve(key, Value::scalar("auto"));
    return {.is_auto = true};
  }
  if (value->kind == Value::Kind::scalar && !parse_number<double>(value->text))
    reject(key, expected_number(allowed, *value));
  return {.number = read_number(key, std::nullopt, range, true, optional, help)};
}

std::uint64_t Settings::large_integer(std::string_view key, std::uint64_t fallback, std::string_view help) {
  const std::string allowed = "a whole number from 0 to 2^64 - 1";
  const Value* value = declare(key, std::to_string(fallback), allowed, help);
  const auto number = value != nullptr ? parse_number<std::uint64_t>(value->text) : fallback;
  if (!number) reject(key, expected_number(allowed, *value));
  resolve(key, Value::scalar(std::to_string(*number)));
  return *number;
}

bool Settings::flag(std::string_view key, bool fallback, std::string_view help) {
  const Value* value = declare(key, fmt::format("{}", fallback), "true or false", help);
  const std::optional<bool> on = value != nullptr ? parse_flag(value->text) : fallback;
  if (!on) reject(key, expected("true or false", *value));
  resolve(key, Value::scalar(fmt::format("{}", *on)));
  return *on;
}

std::string Settings::text(std::string_view key, std::string_view fallback, std::string_view help) {
  const Value* value = declare(key, std::string(fallback), "text", help);
  if (value != nullptr && value->kind != Value::Kind::scalar) reject(key, expected("a name", *value));
  resolve(key, value != nullptr ? *value : Value::scalar(std::string(fallback)));
  return value != nullptr ? value->text : std::string(fallback);
}

int Settings::choice(std::string_view key, const std::vector<std::string>& names, std::string_view help) {
  declare(key, names.front(), fmt::format("{}", fmt::join(names, ", ")), help);
  const std::string name = text(key, names.front(), help);
  const auto chosen = std::ranges::find(names, lower_case(name));
  if (chosen == names.end()) reject(key, unknown_name("choice", name, names));
  resolve(key, Value::scalar(*chosen));
  return static_cast<int>(chosen - names.begin());
}

const Value& Settings::structure(std::string_view key, std::string_view allowed, std::string_view help) {
  static const Value nothing;
  const Value* value = declare(key, "null", std::string(allowed), help);
  resolve(key, value != nullptr ? *value : nothing);
  return value != nullptr ? *value : nothing;
}

std::filesystem::path Settings::path(std::string_view key) const {
  const Value* value = given(key);
  return value != nullptr ? value->folder / value->text : "";
}

TextFile Settings::file(std::string_view key) { return file(key, read_text_file(path(key))); }

TextFile Settings::file(std::string_view key, TextFile read) {
  return record_->keep(
      {full_key(key), std::move(read), is_item(key) ? std::optional(item_->index) : std::nullopt});
}

std::vector<TextFile> Settings::files(std::string_view key, std::string_view in_folder,
                                      std::string_view help) {
  const Value& value = structure(key, "a path or a list of paths", help);
  std::vector<TextFile> read;
  for (const Value& item : value.kind == Value::Kind::scalar ? std::vector{value} : value.items) {
    const std::filesystem::path named = item.folder / item.text;
    if (std::error_code ignored; item.text.empty() || !exists(named, ignored))
      reject(key, "there is no file or folder " + in_quotes(named.string()));
    read.push_back(read_text_file(is_directory(named) ? named / in_folder : named));
    record_->keep({full_key(key), read.back(), read.size() - 1});
  }
  return read;
}

void Settings::reject_unknown_keys() const {
  if (const Value* value = given("")) check_keys(*value, section_, record_->keys);
}

void Settings::without_effect(std::initializer_list<std::string_view> keys, std::string_view why) {
  for (const std::string_view key : keys) record_->note({full_key(key), std::string(why)}, item_.get());
}

void Settings::only_for_training(std::string_view key) {
  record_->note({full_key(key), "outside training", IdleKey::When::outside_training}, item_.get());
}

void Settings::only_for_primitive(std::string_view key, std::string_view primitive) {
  record_->note({full_key(key), fmt::format("on programs without `{}`", primitive),
                 IdleKey::When::without_primitive, std::string(primitive)},
                item_.get());
}

void Settings::amounts_to(std::string_view key, Value meaning) {
  record_->meanings.emplace_back(full_key(key), std::move(meaning));
}

Value Settings::effective() const {
  Value config = record_->resolved;
  for (const auto& [key, meaning] : record_->meanings) config.set(key, meaning);
  for (const IdleKey& idle : record_->idle_keys)
    if (idle.when == IdleKey::When::always) config.erase(idle.key);
  return config;
}

const std::vector<IdleKey>& Settings::idle_keys() const { return record_->idle_keys; }
const Value& Settings::resolved() const { return record_->resolved; }
const std::vector<KeyHelp>& Settings::keys() const { return record_->keys; }
const std::vector<NamedFile>& Settings::files() const { return record_->files; }

}  // namespace gparcade
