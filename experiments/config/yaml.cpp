#include "experiments/config/yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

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
    std::optional<Value> inherited;
    for (const auto& pair : node) {
      const Place place = place_of(pair.first);
      if (!pair.first.IsScalar() || trimmed(pair.first.Scalar()).empty())
        throw InputError(place, "a key must be a name");
      if (pair.first.Scalar() == "<<") {
        inherited = convert(pair.second, path, depth + 1);
        continue;
      }
      const std::string key = keys_are_names ? word_of(pair.first) : lower_case(word_of(pair.first));
      const int levels = keys_are_names ? 1 : 1 + static_cast<int>(std::ranges::count(key, '.'));
      if (!keys_are_names && std::ssize(split(key, ".")) != levels)
        throw InputError(place, fmt::format("a dot in a key joins two names, unlike in {}", in_quotes(key)));
      Value item = convert(pair.second, fmt::format("{}.{}", path, key), depth + levels);
      item.place = place;
      add(map, key, std::move(item), keys_are_names);
    }
    if (!inherited) return;
    inherited->merge(map);
    map = std::move(*inherited);
  }

  static void add(Value& map, const std::string& key, Value item, bool is_name) {
    const auto named = std::ranges::find(map.items, key, &Value::key);
    const Value* earlier = named != map.items.end() ? &*named : is_name ? nullptr : map.find(key);
    if (earlier != nullptr)
      throw InputError(item.place, fmt::format("the key {} is repeated: it is also on line {}",
                                               in_quotes(key), earlier->place.line));
    if (is_name)
      map.items.emplace_back(std::move(item)).key = key;
    else
      map.set(key, std::move(item));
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
    for (const Value& item : value.items) emit(out << YAML::Key << item.key << YAML::Value, item);
    out << YAML::EndMap;
  }
}

}  // namespace

Value read_yaml(const TextFile& file, const std::filesystem::path& folder) {
  if (file.text.size() > max_config_bytes)
    file.reject(1, fmt::format("the config is larger than the limit of {} MiB", max_config_bytes >> 20));
  reject_tab_indentation(file);
  try {
    // `Load` would drop a second document unseen, and `LoadAll` never returns on some faulty files.
    const YAML::Node root = YAML::Load(file.text);
    bool begun = false, ended = false;
    for (const Line& line : file.lines()) {
      const bool marker = line.text.starts_with("---") || line.text.starts_with("...");
      const std::string_view text = trimmed(line.text.substr(marker ? 3 : 0));
      ended = ended || (begun && marker);
      if (text.empty() || text.starts_with('#') || text.starts_with('%')) continue;
      if (ended) file.reject(line.number, "a config is one YAML document, but a second starts here");
      begun = true;
    }
    return Converter(file, folder).convert(root, "", 0);
  } catch (const YAML::Exception& error) {
    const int last_line = std::max(1, static_cast<int>(file.lines().size()));
    file.reject(std::clamp(error.mark.line + 1, 1, last_line),
                error.msg == YAML::ErrorMsg::BAD_FILE
                    ? fmt::format("the config is nested more than {} deep", max_config_depth)
                    : "this is not valid YAML: " + error.msg);
  }
}

std::string yaml_text(const Value& value) {
  YAML::Emitter out;
  emit(out, value);
  return std::string(out.c_str()) + '\n';
}

}  // namespace gparcade
