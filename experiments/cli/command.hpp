#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "experiments/setup/catalog.hpp"
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

struct Option {
  std::string name;
  std::string value;  ///< What help calls its value; empty for a flag.
  std::string help;
};

/// What the user typed for one command. Every fault in it throws InputError.
struct Invocation {
  const Catalog& catalog;
  Carrier& carrier;
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;

  bool has(const std::string& option) const { return options.contains(option); }
  bool json() const { return has("json"); }
  /// True with `--quiet`, and in every process of a cluster but the leader.
  bool quiet() const { return has("quiet") || !carrier.leads(); }

  std::optional<std::string> text(const std::string& option) const;
  int integer(const std::string& option, int fallback, Range range) const;
  double number(const std::string& option, double fallback, Range range) const;
  /// The index of the chosen name. The first name is the default.
  int choice(const std::string& option, const std::vector<std::string>& names) const;
  /// Of `--seed`; 1 if that is not given.
  Seed seed() const;

  /// The config keys that `--game`, `--level` and `--set` give.
  Value changes() const;
  /// A config file or preset, with those changes and `--seed` laid over it.
  Value config(const std::string& file_or_preset) const;
};

/// Each command also takes --game, --level, --set, --threads, --quiet, --json and --help.
struct Command {
  std::string name;
  std::string
      operands;  ///< For help, such as "CONFIG", "[GAME]" or "PLAYER...". Their number follows from it.
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Each without the program's name.
  void (*perform)(const Invocation&) = nullptr;
  bool spans_processes = false;  ///< Under `mpirun`, the processes share its work.
};

}  // namespace gparcade
