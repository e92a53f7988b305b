#pragma once

// Only for the source files that read or write JSON: the library's header is slow to compile.

#include <nlohmann/json.hpp>

#include "gp/support/text.hpp"

namespace gparcade {

using Json = nlohmann::ordered_json;

template <class T>
Json json_or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

/// Indented, with a line end. A name that is not UTF-8 loses only its faulty bytes.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Hands a JSON file of ours to `reader`, and names the file in any fault.
template <class Reader>
auto read_json(const std::filesystem::path& path, Reader reader) {
  try {
    return reader(Json::parse(read_text_file(path).text));
  } catch (const Json::exception& fault) {
    throw InputError({path.string()}, std::string("this file is damaged: ") + fault.what());
  }
}

}  // namespace gparcade
