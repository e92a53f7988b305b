#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gparcade {

/// Where a user wrote something. Lines and columns count from 1; 0 means unknown.
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
};

/// A fault in what the user gave us. The command line prints it and exits with status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  /// The message is "FILE:LINE:COLUMN: cause", less the parts that are unknown.
  InputError(const Place& place, std::string_view cause);
};

/// "unknown KIND 'name'; did you mean 'nearest'?", followed by all the valid names if they are few.
std::string unknown_name(std::string_view kind, std::string_view name, std::span<const std::string> valid);

/// A user's text in quotes, cut short and with control characters made visible.
std::string in_quotes(std::string_view text);

}  // namespace gparcade
