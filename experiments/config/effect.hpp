#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "gp/support/settings.hpp"

namespace gparcade {

/// What a config is used for.
struct Occasion {
  bool trains = true;
  std::function<bool(std::string_view primitive)> programs_may_have;
};

/// Refuses configs that are set against each other, but differ only in keys without effect: a test would find
/// no difference between them, whatever those keys are worth. Configs that are plainly the same may meet.
class TwinCheck {
 public:
  /// `kind` is what the configs are called, such as "variants".
  explicit TwinCheck(std::string_view kind) : kind_(kind) {}

  /// Throws InputError if the config is the twin of an earlier one.
  void add(const std::string& name, const Settings& settings, const Occasion& occasion);

 private:
  struct Entry {
    std::string name;
    Settings settings;
  };

  std::string kind_;
  std::map<std::string, Entry> by_effect_;
};

}  // namespace gparcade
