#include "experiments/cli/arguments.hpp"

#include <fmt/ostream.h>

#include <boost/program_options.hpp>
#include "experiments/io/version.hpp"

namespace gparcade {
namespace {

namespace po = boost::program_options;

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::size_t most =
      command.operands.ends_with("...") ? operands.size() : split(command.operands, " ").size();
  if (operands.empty() && !command.operands.empty() && !command.operands.starts_with('['))
    throw InputError(
        fmt::format("{0} needs {1}; see `{2} {0} --help`", command.name, command.operands, program_name()));
  if (operands.size() > most)
    throw InputError(fmt::format("{0} did not expect {1}; see `{2} {0} --help`", command.name,
                                 in_quotes(operands[most]), program_name()));
}

bool may_repeat(const std::string& option) { return option == "set" || option == "level"; }

const std::vector<Option>& common_options() {
  static const std::vector<Option> options = {
      {"game", "NAME", "the game, where the input does not name it"},
      {"level", "NAME|FILE", "short for --set game.level=; may be repeated"},
      {"set", "KEY=VALUE", "sets a config key; may be repeated"},
      {"threads", "N", "threads to use; without it, one for each core"},
      {"quiet", "", "no progress"},
      {"json", "", "results as JSON"},
      {"help,h", "", "this text"}};
  return options;
}

/// A command's own options, and then the common ones.
po::options_description options_of(const Command& command) {
  constexpr int line_length = 110;
  std::vector<Option> options = command.options;
  if (command.spans_processes)
    options.push_back({apart_option, "", "under mpirun or srun, each process works on its own"});
  for (const Option& option : common_options())
    if (!command.without.contains(option.name)) options.push_back(option);

  po::options_description described("Options", line_length);
  for (const auto& [name, value, help, fallback] : options) {
    if (value.empty()) {
      described.add_options()(name.c_str(), help.c_str());
    } else if (may_repeat(name)) {
      described.add_options()(name.c_str(), po::value<std::vector<std::string>>()->value_name(value),
                              help.c_str());
    } else {
      auto* const single = po::value<std::string>()->value_name(value);
      described.add_options()(name.c_str(), fallback.empty() ? single : single->default_value(fallback),
                              help.c_str());
    }
  }
  return described;
}

void take_option(const po::option& found, Invocation& invocation) {
  const std::string &name = found.string_key, value = found.value.empty() ? "" : found.value.front();
  if (!found.value.empty() && value.empty()) throw InputError({"--" + name}, "its value is empty");
  std::vector<std::string>& values = invocation.options[name];
  if (values.empty() || may_repeat(name))
    values.push_back(value);
  else if (values.front() != value)
    throw InputError({"--" + name}, fmt::format("it takes one value, but is given both {} and {}",
                                                in_quotes(values.front()), in_quotes(value)));
}

[[noreturn]] void reject_unknown(const std::string& typed, const Command& command,
                                 const po::options_description& known) {
  for (const std::string& name : command.without)
    if (split(typed, "=").front() == "--" + name)
      throw InputError({"--" + name}, fmt::format("it does not apply to {0}; see `{1} {0} --help`",
                                                  command.name, program_name()));
  std::vector<std::string> names;
  for (const auto& option : known.options()) names.push_back("--" + option->long_name());
  throw InputError(unknown_name("option", typed, names));
}

}  // namespace

void read_arguments(const Command& command, const std::vector<std::string>& words, Invocation& invocation) {
  const po::options_description known = options_of(command);
  try {
    // An abbreviation that works today could be ambiguous in the next release.
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    for (const po::option& found : po::command_line_parser(words).options(known).style(style).run().options)
      if (found.position_key >= 0)
        invocation.operands.push_back(found.value.front());
      else
        take_option(found, invocation);
  } catch (const po::unknown_option& error) {
    reject_unknown(error.get_option_name(), command, known);
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
  po::variables_map defaults;
  po::store(po::parsed_options(&known), defaults);
  for (const auto& [name, fallback] : defaults) invocation.defaults[name] = fallback.as<std::string>();
  if (!invocation.has("help")) check_operands(command, invocation.operands);
}

std::string help_text(const Command& command) {
  std::string text = fmt::format("Usage: {} {} {}{}[OPTIONS]\n\n{}\n\n{}\nExamples:\n", program_name(),
                                 command.name, command.operands, command.operands.empty() ? "" : " ",
                                 command.summary, fmt::streamed(options_of(command)));
  for (const std::string& example : command.examples)
    text += fmt::format("  {} {}\n", program_name(), example);
  return text;
}

std::string help_text(std::span<const Command> commands) {
  std::string text = fmt::format(
      "gparcade evolves programs that play arcade games.\n\nUsage: {} COMMAND [OPTIONS]\n\nCommands:\n",
      program_name());
  for (const Command& command : commands)
    text += fmt::format("  {:<20} {}\n", fmt::format("{} {}", command.name, command.operands),
                        command.summary.substr(0, command.summary.find('\n')));
  return text + fmt::format(R"(
CONFIG is a YAML file or a preset. PROGRAM is a run folder or a .gp file. PLAYER is that, or agent:NAME.

Examples:
  {0} run snake --out my-snake
  {0} watch my-snake
  {0} COMMAND --help
  {0} --version
)",
                            program_name());
}

}  // namespace gparcade
