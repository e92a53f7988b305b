#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "experiments/setup/catalog.hpp"
#include "gp/evolve/islands/carrier.hpp"

namespace gparcade {

struct Host;

struct Option {
  std::string name;
  std::string value;  ///< What help calls its value; empty for a flag.
  std::string help;
  std::string fallback;  ///< Its default, if it has one.
};

/// What the user typed for one command. Every fault in it throws InputError.
struct Invocation {
  const Catalog& catalog;
  Carrier& carrier;
  std::string command;
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;  ///< Those that were typed.
  std::map<std::string, std::string> defaults;              ///< Of the others.
  bool muted = false;                                       ///< Another process speaks for this one.
  const Host* host = nullptr;                               ///< Null on the command line.

  bool has(const std::string& option) const { return options.contains(option); }
  bool json() const { return has("json"); }
  bool quiet() const { return has("quiet") || muted; }
  /// Prints a result.
  void print(std::string_view text) const;
  /// From now on, Ctrl-C saves and stops.
  void save_on_interrupt() const;
  /// Prints a line that even a quiet command owes its user, on standard error.
  void remark(std::string_view line) const;
  /// Refuses an option that would have no effect. The condition follows "works only".
  void only(const std::string& option, bool is_met, std::string_view condition) const;

  std::optional<std::string> text(const std::string& option) const;
  /// These are for an option that was typed or has a default.
  int integer(const std::string& option, Range range) const;
  double number(const std::string& option, Range range) const;
  int choice(const std::string& option, const std::vector<std::string>& names) const;
  Seed seed() const;

  /// The config keys that `--set` gives, with those of the options that are short for it.
  Value changes() const;
  /// The same for a command that only plays, which refuses the keys of a search but for those in `also`.
  Value game_changes(std::initializer_list<std::string_view> also = {}) const;
  /// Those, and an operand that stands for the key.
  Value game_changes(std::string_view key, const std::string& operand) const;
  /// A config file or preset, with the changes and `--seed` laid over it.
  Value config(const std::string& file_or_preset) const;
};

/// Each command also takes --game, --level, --set, --threads, --quiet, --json and --help.
struct Command {
  std::string name;
  /// For help, such as "CONFIG", "[GAME]" or "PLAYER...". Their number follows from it.
  std::string operands;
  std::string summary;
  std::vector<Option> options;
  std::vector<std::string> examples;  ///< Each without the program's name.
  void (*perform)(const Invocation&) = nullptr;
  std::set<std::string> without;  ///< Those of the common options that it has no use for.
  bool spans_processes = false;   ///< Under `mpirun`, the processes share its work.
};

}  // namespace gparcade
