#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "gp/program/moment.hpp"

namespace gparcade {

/// For a game whose traces write each action as one letter: the one at its code. A space marks an unused
/// code.
template <char... letters>
struct Lettered {
  static std::string action_name(Action action) { return {all[action]}; }

  static std::optional<Action> parse_action(std::string_view text) {
    const std::size_t action = std::string_view(all, sizeof...(letters)).find(text);
    if (text.size() != 1 || action == std::string_view::npos) return std::nullopt;
    return static_cast<Action>(action);
  }

 private:
  static constexpr char all[] = {letters...};
};

}  // namespace gparcade
