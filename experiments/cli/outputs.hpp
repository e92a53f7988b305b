#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "experiments/evaluate/player.hpp"

namespace gparcade {

/// A kind of file that a command writes.
struct OutputKind {
  std::string_view name;  ///< For messages.
  std::string_view extension;
  std::string_view mark;  ///< Text that its first line holds, where all files of the kind have some.
};

namespace output_kind {
constexpr OutputKind episodes{"a table of episodes", ".csv", "episode,seed,score"};
constexpr OutputKind runs{"a table of runs", ".csv", "variant,seed,test_mean"};
constexpr OutputKind trace{"a trace", ".csv", "tick,action"};
constexpr OutputKind gif{"a GIF", ".gif", "GIF8"};
constexpr OutputKind svg{"an SVG image", ".svg", "<svg"};
}  // namespace output_kind

/// The files of one command, which keeps it from destroying anything but an earlier output of the same kind.
/// Name all inputs, then claim all outputs, and only then write.
class Outputs {
 public:
  void protect(const std::filesystem::path& input);
  /// The files that a config names.
  void protect(const Settings& settings);
  void protect(const Player& player);

  /// Throws InputError, in the name of the option, if the path is an input, another output, one of any run
  /// folder's own files, or a file of another kind.
  void claim(const std::filesystem::path& path, const OutputKind& kind, const std::string& option);

 private:
  struct Use {
    std::filesystem::path path;
    std::string role;
  };

  std::vector<Use> uses_;
};

}  // namespace gparcade
