#pragma once

#include <string>
#include <vector>

namespace gparcade {

/// What another tool calls one of a game's primitives. Program files may use it; we never write it.
struct OtherName {
  static constexpr int any_number = -1;

  std::string name;
  std::string primitive;       ///< Ours.
  int actions = 0;             ///< For `do`: how many it runs under this name, which may be `any_number`.
  bool only_in_calls = false;  ///< It counts only in a program that is written as `f(a, b)`.
  std::string remark;          ///< What `check` says of a program that uses it.
};

using Dialect = std::vector<OtherName>;

}  // namespace gparcade
