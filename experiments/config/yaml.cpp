#include "experiments/config/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <sstream>

namespace gparcade {
namespace {

class Converter {
 public:
  Converter(const TextFile& file, const std::filesystem::path& folder) : file_(file), folder_(folder) {}

  Value convert(const YAML::Node& node, const std::string& path, int depth) {
    Value value{.place = place_of(node), .folder = folder_};
    check_limits(node, value.place, depth);
    if (node.IsScalar()) {
      value.kind = Value::Kind::scalar;
      value.text = word_of(node);
    } else if (node.IsSequence()) {
      value.kind = Value::Kind::list;
      for (const YAML::Node& item : node) value.items.push_back(convert(item, path, depth + 1));
    } else if (node.IsMap()) {
      value.kind = Value::Kind::map;
      convert_items(node, path, depth, value);
    }
    return value;
  }

 private:
  void convert_items(const YAML::Node& node, const std::string& path, int depth, Value& map) {
    const bool keys_are_names = path == ".compare.variants";
    Value inherited;
    std::map<std::string, Place> seen;
    for (const auto& pair : node) {
      const Place place = place_of(pair.first);
      if (!pair.first.IsScalar() || trimmed(pair.first.Scalar()).empty())
        throw InputError(place, "a key must be a name");
      if (pair.first.Scalar() == "<<") {
        inherit(convert(pair.second, path, depth + 1), place, inherited);
        continue;
      }
      const std::string key = keys_are_names ? word_of(pair.first) : lower_case(word_of(pair.first));
      const int levels = keys_are_names ? 1 : 1 + static_cast<int>(std::ranges::count(key, '.'));
      if (!keys_are_names && std::ssize(split(key, ".")) != levels)
        throw InputError(place, fmt::format("a dot in a key joins two names, unlike in {}", in_quotes(key)));
      Value item = convert(pair.second, fmt::format("{}.{}", path, key), depth + levels);
      item.place = place;
      if (const auto [earlier, is_new] = seen.try_emplace(key, place); !is_new)
        reject_repeated(key, place, earlier->second);
      Value entry;
      if (keys_are_names)
        entry.items.emplace_back(std::move(item)).key = key;
      else
        entry.set(key, std::move(item));
      add(map, std::move(entry.items.front()), "");
    }
    if (!inherited.is_given()) return;
    inherited.merge(map);
    map.items = std::move(inherited.items);
  }

  /// As YAML has it, the first of a list wins.
  static void inherit(const Value& source, const Place& place, Value& inherited) {
    if (source.kind == Value::Kind::map) return inherited.merge(source);
    if (source.kind != Value::Kind::list)
      throw InputError(place, "`<<` takes a map or a list of maps, as in `<<: [*big, *hard]`");
    for (const Value& item : std::views::reverse(source.items)) inherit(item, place, inherited);
  }

  [[noreturn]] static void reject_repeated(const std::string& key, const Place& place, const Place& earlier) {
    if (place.line < earlier.line) reject_repeated(key, earlier, place);
    throw InputError(
        place, fmt::format("the key {} is repeated: it is also on line {}", in_quotes(key), earlier.line));
  }

  /// The lines of one map may each give a part of a section, in any order, but nothing twice.
  static void add(Value& map, Value item, const std::string& prefix) {
    const auto earlier = std::ranges::find(map.items, item.key, &Value::key);
    if (earlier == map.items.end()) return map.items.push_back(std::move(item));
    const std::string key = prefix + item.key;
    if (earlier->kind != Value::Kind::map) std::swap(*earlier, item);
    if (earlier->kind != Value::Kind::map || !item.is_given())
      reject_repeated(key, earlier->place, item.place);
    if (item.kind != Value::Kind::map) {
      if (const Value* twin = earlier->find(main_key(item.key)); twin != nullptr && twin != &*earlier)
        reject_repeated(key + "." + twin->key, item.place, twin->place);
      item.merge(*earlier);
      *earlier = std::move(item);
      return;
    }
    for (Value& part : item.items) add(*earlier, std::move(part), key + ".");
  }

  const std::string& word_of(const YAML::Node& scalar) {
    const std::string& word = scalar.Scalar();
    if (word.size() > max_config_word_bytes)
      throw InputError(place_of(scalar),
                       fmt::format("{} is longer than {} bytes", in_quotes(word), max_config_word_bytes));
    bytes_ += word.size();
    if (bytes_ > max_config_bytes)
      throw InputError(
          place_of(scalar),
          fmt::format("the config has more than {} MiB of text, aliases expanded", max_config_bytes >> 20));
    return word;
  }

  void check_limits(const YAML::Node& node, const Place& place, int depth) {
    if (node.size() > max_config_items)
      throw InputError(place, fmt::format("this list or map has more than {} items", max_config_items));
    if (depth > max_config_depth)
      throw InputError(place, fmt::format("the config is nested more than {} deep", max_config_depth));
    if (++values_ > max_config_values)
      throw InputError(
          place, fmt::format("the config has more than {} values, aliases expanded", max_config_values));
  }

  Place place_of(const YAML::Node& node) const { return {file_.name, std::max(1, node.Mark().line + 1)}; }

  const TextFile& file_;
  const std::filesystem::path& folder_;
  int values_ = 0;
  std::size_t bytes_ = 0;
};

/// yaml-cpp would read such a line as if it were not indented, or fail with a puzzling message.
void reject_tab_indentation(const TextFile& file) {
  for (const Line& line : file.lines()) {
    const std::size_t start = line.text.find_first_not_of(" \t");
    if (start != std::string_view::npos && line.text[start] != '#' && line.text.find('\t') < start)
      file.reject(line.number, "this line is indented with a tab; YAML needs spaces");
  }
}

/// Notes where a document starts, and whether it holds anything.
struct DocumentProbe final : YAML::EventHandler {
  void OnDocumentStart(const YAML::Mark& mark) override { start = mark; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t /*anchor*/) override {}
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { note(mark); }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& /*text*/) override {
    note(mark);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    note(mark);
  }
  void OnSequenceEnd() override {}
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    note(mark);
  }
  void OnMapEnd() override {}
  void note(const YAML::Mark& mark) { content = content.value_or(mark); }

  YAML::Mark start;
  std::optional<YAML::Mark> content;
};

/// `YAML::Load` drops all that follows the first document, which a line can end merely by being indented less
/// than the first. `LoadAll` never returns where the parser is stuck.
void reject_unread_text(const TextFile& file) {
  std::istringstream stream(file.text);
  YAML::Parser parser(stream);
  DocumentProbe first;
  parser.HandleNextDocument(first);
  int position = first.start.pos;
  for (DocumentProbe next; parser.HandleNextDocument(next); position = next.start.pos) {
    if (!next.content && next.start.pos != position) continue;
    const int line = next.content.value_or(next.start).line + 1;
    if (first.content && next.content && next.content->column < first.content->column &&
        next.content->pos == next.start.pos)
      file.reject(first.content->line + 1,
                  fmt::format("this line is indented more than line {}; remove the space before it", line));
    file.reject(line, "a config is one YAML document, but a second starts here");
  }
}

void emit(YAML::Emitter& out, const Value& value) {
  if (value.kind == Value::Kind::null) {
    out << YAML::LowerNull << YAML::Null;
  } else if (value.kind == Value::Kind::scalar) {
    out << value.text;
  } else if (value.kind == Value::Kind::list) {
    out << YAML::Flow << YAML::BeginSeq;
    for (const Value& item : value.items) emit(out, item);
    out << YAML::EndSeq;
  } else {
    out << YAML::BeginMap;
    for (const Value& item : value.items) {
      const auto pair = [&](const std::string& key, const Value& held) {
        emit(out << YAML::Key << key << YAML::Value, held);
      };
      // It must still replace when it is read again.
      if (item.replaces && !main_key(item.key).empty())
        for (const Value& part : item.items)
          pair(part.key == main_key(item.key) ? item.key : item.key + "." + part.key, part);
      else
        pair(item.key, item);
    }
    out << YAML::EndMap;
  }
}

}  // namespace

Value read_yaml(const TextFile& file, const std::filesystem::path& folder) {
  if (file.text.size() > max_config_bytes)
    file.reject(1, fmt::format("the config is larger than the limit of {} MiB", max_config_bytes >> 20));
  reject_tab_indentation(file);
  try {
    reject_unread_text(file);
    return Converter(file, folder).convert(YAML::Load(file.text), "", 0);
  } catch (const YAML::Exception& error) {
    const int last_line = std::max(1, static_cast<int>(file.lines().size()));
    file.reject(std::clamp(error.mark.line + 1, 1, last_line),
                error.msg == YAML::ErrorMsg::BAD_FILE
                    ? fmt::format("the config is nested more than {} deep", max_config_depth)
                    : "this is not valid YAML: " + error.msg);
  }
}

std::string yaml_line(const Value& value) {
  YAML::Emitter out;
  out.SetMapFormat(YAML::Flow);
  emit(out, value);
  return out.c_str();
}

std::string yaml_text(const Value& value) {
  YAML::Emitter out;
  emit(out, value);
  return std::string(out.c_str()) + '\n';
}

}  // namespace gparcade
