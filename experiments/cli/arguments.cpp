#include "experiments/cli/arguments.hpp"

#include <fmt/core.h>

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

}  // namespace

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options = command.options;
  options.insert(options.end(), {{"game", "NAME", "the game, where the input does not name it"},
                                 {"level", "NAME|FILE", "short for --set game.level="},
                                 {"set", "KEY=VALUE", "sets a config key; may be repeated"},
                                 {"threads", "N", "threads to use (default: one for each core)"},
                                 {"quiet", "", "no progress"},
                                 {"json", "", "results as JSON"},
                                 {"help", "", "this text"}});
  return options;
}

void read_arguments(const Command& command, const std::vector<std::string>& words, Invocation& invocation) {
  po::options_description known;
  std::vector<std::string> names;
  for (const Option& option : options_of(command)) {
    names.push_back("--" + option.name);
    if (option.value.empty())
      known.add_options()(option.name == "help" ? "help,h" : option.name.c_str(), "");
    else
      known.add_options()(option.name.c_str(), po::value<std::string>(), "");
  }
  try {
    // An abbreviation that works today could be ambiguous in the next release.
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    for (const po::option& found : po::command_line_parser(words).options(known).style(style).run().options)
      (found.position_key >= 0 ? invocation.operands : invocation.options[found.string_key])
          .push_back(found.value.empty() ? "" : found.value.front());
  } catch (const po::unknown_option& error) {
    throw InputError(unknown_name("option", error.get_option_name(), names));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
  if (!invocation.has("help")) check_operands(command, invocation.operands);
}

std::string help_text(const Command& command) {
  std::string text =
      fmt::format("Usage: {} {} {}{}[OPTIONS]\n\n{}\n\nOptions:\n", program_name(), command.name,
                  command.operands, command.operands.empty() ? "" : " ", command.summary);
  for (const Option& option : options_of(command))
    text += fmt::format("  {:<22} {}\n", fmt::format("--{} {}", option.name, option.value), option.help);
  text += "\nExamples:\n";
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
