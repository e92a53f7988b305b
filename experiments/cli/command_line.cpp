#include "experiments/cli/command_line.hpp"

#include <fmt/ranges.h>

#include <malloc.h>

#include <algorithm>
#include <csignal>

#include "experiments/cli/arguments.hpp"
#include "experiments/cli/commands.hpp"
#include "experiments/cli/host.hpp"
#include "experiments/cluster/cluster.hpp"
#include "experiments/io/files.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/io/version.hpp"
#include "experiments/run/control_group.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

constexpr int max_threads = 1024;

const Command& command_named(const std::string& name, const std::vector<Command>& all) {
  std::vector<std::string> names;
  for (const Command& command : all) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  throw InputError(unknown_name("command", name, names));
}

/// Of the processes that share a command, only the leader prints.
void mute(Invocation& invocation) {
  invocation.muted = true;
  if (std::freopen("/dev/null", "w", stdout) == nullptr) fail_to_write("/dev/null");
}

/// All that was typed and bears on the result.
std::string request_of(const Invocation& invocation) {
  auto options = invocation.options;
  for (const auto own : {"threads", "quiet"}) options.erase(own);
  return fmt::format("{} {} {}", invocation.command, invocation.operands, options);
}

void perform(const Command& command, const Invocation& invocation) {
  const int allowed = std::min(thread_count(), allowed_cores(invocation.carrier.ranks_on_this_node()));
  with_threads(invocation.has("threads") ? invocation.integer("threads", {1, max_threads}) : allowed,
               [&] { command.perform(invocation); });
}

void dispatch(const std::vector<std::string>& words, const Catalog& catalog, Cluster& cluster) {
  const std::vector<Command> all = commands();
  if (words.empty()) throw InputError(help_text(all));
  if (words[0] == "--version") return fmt::print("gparcade {}\n", version());
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help")
    return fmt::print("{}", words.size() > 1 ? help_text(command_named(words[1], all)) : help_text(all));

  const Command& command = command_named(words[0], all);
  if (command.spans_processes && std::ranges::count(words, std::string("--") + apart_option) == 0)
    cluster.join();
  Invocation invocation{catalog, cluster.carrier(), command.name};
  if (!invocation.carrier.leads()) mute(invocation);
  read_arguments(command, {words.begin() + 1, words.end()}, invocation);
  if (invocation.has("help")) return fmt::print("{}", help_text(command));
  reject_unless_unanimous(invocation.carrier, request_of(invocation), "commands");
  perform(command, invocation);
}

}  // namespace

void perform_for(const Host& host, const std::vector<std::string>& words, const Catalog& catalog) {
  const std::vector<Command> all = commands();
  const Command& command = command_named(words.at(0), all);
  Invocation invocation{
      .catalog = catalog, .carrier = Carrier::alone(), .command = command.name, .host = &host};
  read_arguments(command, {words.begin() + 1, words.end()}, invocation);
  perform(command, invocation);
}

int command_line(int argc, char** argv, const Catalog& catalog) {
  reserve_standard_streams();
  // A limit on the size of files is then an error to report, as a full disk is.
  std::signal(SIGXFSZ, SIG_IGN);
  // Generations and levels come and go by the megabyte, and the system is slow to hand back what it was
  // given.
  mallopt(M_TOP_PAD, 8 << 20);
  Cluster cluster;
  const auto fail = [&](int status, std::string_view prefix, std::string_view message) {
    cluster.let_leader_speak_first();
    std::fputs(fmt::format("{}{}\n", prefix, message).c_str(), stderr);
    return status;
  };
  try {
    dispatch({argv + 1, argv + argc}, catalog, cluster);
    cluster.leave();
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0
               ? 0
               : fail(1, "gparcade: ", "cannot write to standard output");
  } catch (const InputError& error) {
    return fail(2, "", error.what());
  } catch (const Interrupted& interruption) {
    const int status = cluster.carrier().leads() ? fail(130, "gparcade: ", interruption.what()) : 130;
    cluster.leave();
    return status;
  } catch (const Cancelled& cancellation) {
    return fail(130, "gparcade: ", cancellation.what());
  } catch (const std::bad_alloc&) {
    return fail(1, "gparcade: ", "out of memory");
  } catch (const std::exception& error) {
    return fail(1, "gparcade: ", error.what());
  }
}

}  // namespace gparcade
