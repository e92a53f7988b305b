#pragma once

// Only for the source files that read or write JSON: the library's header is slow to compile.

#include <nlohmann/json.hpp>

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

}  // namespace gparcade
