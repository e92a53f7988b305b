#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gp/support/settings.hpp"

namespace gparcade {

/// A selection method, an operator or a way to make first programs, as its registry holds it.
template <class Made, class... Context>
struct NamedMethod {
  std::string name;
  std::string help;
  /// Reads the method's own keys from its section of the config.
  std::function<Made(Settings& keys, const Context&...)> read;
};

/// An object of the struct M, whose constructor may take its keys, and the context too.
template <class M, class... Context>
M method_from([[maybe_unused]] Settings& keys, [[maybe_unused]] const Context&... context) {
  if constexpr (std::is_aggregate_v<M>)
    return M{};
  else if constexpr (std::constructible_from<M, Settings&, const Context&...>)
    return M(keys, context...);
  else if constexpr (std::constructible_from<M, Settings&>)
    return M(keys);
  else
    return M();
}

template <class Method>
void add_method(std::vector<Method>& registry, Method method) {
  method.name = lower_case(method.name);
  if (method.name.empty() || method.name.find_first_of(" .,") != std::string::npos ||
      std::ranges::count(registry, method.name, &Method::name) > 0)
    throw std::logic_error(
        fmt::format("the method name {} is taken, or is not one word", in_quotes(method.name)));
  registry.push_back(std::move(method));
}

/// Declares a key that chooses among the methods, and gives the index of the one that it names.
template <class Method>
std::size_t choose_method(Settings& section, std::string_view key, const std::vector<Method>& registry,
                          std::string_view help) {
  std::vector<std::string> names;
  names.reserve(registry.size());
  for (const Method& method : registry) names.push_back(method.name);
  return section.choice(key, names, help);
}

/// Keeps track of which methods of one section read which keys. Every method reads its keys, in use or not,
/// so that one config can serve variants that differ in method.
class MethodKeys {
 public:
  MethodKeys(Settings section, std::string name) : section_(std::move(section)), name_(std::move(name)) {}

  template <class Method, class... Context>
  auto read(const Method& method, bool in_use, const Context&... context) {
    Settings blank;
    method.read(blank, context...);
    note(method.name, blank.keys(), in_use);
    return method.read(section_, context...);
  }

  /// Whether a method that is in use has read it.
  bool is_used(std::string_view key) const;
  /// Tells the settings which keys have no effect: "unless CONDITION a or b", of the methods that read them.
  void mark_unused(std::string_view condition);

 private:
  struct Key {
    KeyHelp help;
    std::vector<std::string> readers;
    bool used = false;
  };

  void note(const std::string& method, const std::vector<KeyHelp>& keys, bool in_use);

  Settings section_;
  std::string name_;
  std::vector<Key> keys_;
};

}  // namespace gparcade
