#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/picking.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/inspect/census.hpp"
#include "experiments/inspect/cpp_export.hpp"
#include "experiments/inspect/findings.hpp"
#include "experiments/inspect/infix.hpp"
#include "experiments/inspect/python_export.hpp"
#include "experiments/inspect/shorten.hpp"
#include "experiments/inspect/tree_svg.hpp"
#include "experiments/inspect/tree_text.hpp"
#include "experiments/io/json.hpp"
#include "experiments/results/program_file.hpp"
#include "gp/play/levels.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

enum class Format : std::uint8_t { tree, sexpr, infix, dot, svg, cpp, python };

/// A program after the changes that were asked for.
struct Subject {
  const Arena& arena;
  Program program;
  std::size_t original_nodes = program.size();
  std::optional<Profile> profile;
  std::optional<Importance> importance;

  const Language* with_functions = nullptr;

  const Language& language() const { return with_functions != nullptr ? *with_functions : arena.language(); }
};

Subject subject_of(const Player& player, const Invocation& invocation, Format format) {
  if (player.program.empty())
    throw InputError(in_quotes(player.name) + " is written in C++, so it has no tree to inspect");
  const bool needs_expansion = invocation.has("drop-unused") || invocation.has("simplify") ||
                               invocation.has("profile") || invocation.has("importance") ||
                               format == Format::cpp || format == Format::python;
  if (player.as_written && !needs_expansion)
    return {.arena = player.arena(),
            .program = player.as_written->program,
            .with_functions = &player.as_written->language};
  Subject subject{player.arena(), player.program};
  const int episodes = subject.arena.has_chance || invocation.has("episodes")
                           ? invocation.integer("episodes", {1, max_episodes})
                           : level_count(subject.arena);
  const std::vector<Seed> seeds = evaluation_seeds(subject.arena, invocation.seed(), episodes);
  Program& program = subject.program;
  if (invocation.has("drop-unused"))
    program = drop_unused(program, subject.language(), profile_of(program, subject.arena, seeds));
  if (invocation.has("simplify")) program = shorten(program, subject.language());
  if (invocation.has("profile")) subject.profile = profile_of(program, subject.arena, seeds);
  if (invocation.has("importance")) subject.importance = importance_of(program, subject.arena, seeds);
  return subject;
}

std::string shown_as(Format format, const Subject& subject, const Settings& settings) {
  if (format == Format::sexpr) return program_file(subject.program, subject.language(), settings);
  if (format == Format::infix) return as_infix(subject.program, subject.language());
  if (format == Format::cpp) return as_cpp(subject.program, subject.language(), subject.arena.name);
  if (format == Format::python) return as_python(subject.program, subject.arena);
  const Diagram diagram =
      diagram_of(subject.program, subject.language(), subject.profile ? &*subject.profile : nullptr);
  return format == Format::dot   ? as_dot(diagram)
         : format == Format::svg ? as_svg(diagram)
                                 : as_text_tree(diagram);
}

std::string figures_text(const Subject& subject) {
  const std::size_t nodes = subject.program.size(), before = subject.original_nodes;
  std::string text = fmt::format("Nodes: {}", nodes);
  if (nodes != before) text += fmt::format(", from {} ({}% fewer)", before, 100 * (before - nodes) / before);
  text += fmt::format("\nDepth: {}\n", depth_of(subject.program));
  if (subject.profile) text += profile_text(*subject.profile);
  text += "Primitives:\n";
  for (const auto& [name, count] : census_of(subject.program, subject.language()))
    text += fmt::format("{:>7}  {}\n", count, name);
  return subject.importance ? text + '\n' + importance_text(*subject.importance) : text;
}

Json figures_json(const Subject& subject) {
  Json json{{"game", subject.arena.name},
            {"nodes", subject.program.size()},
            {"depth", depth_of(subject.program)},
            {"original_nodes", subject.original_nodes}};
  for (const auto& [name, count] : census_of(subject.program, subject.language()))
    json["primitives"][name] = count;
  json["program"] = one_line(subject.program, subject.language());
  if (subject.profile) json["profile"] = *subject.profile;
  if (subject.importance) json["importance"] = *subject.importance;
  return json;
}

void inspect(const Invocation& invocation) {
  const auto format = static_cast<Format>(
      invocation.choice("format", {"tree", "sexpr", "infix", "dot", "svg", "cpp", "python"}));
  if (invocation.json() && invocation.has("format")) throw InputError("choose either --json or --format");
  for (const char* option : {"episodes", "seed"})
    invocation.only(
        option, invocation.has("profile") || invocation.has("importance") || invocation.has("drop-unused"),
        "with --profile, --importance or --drop-unused");
  invocation.only("importance", !invocation.has("format"), "without --format");
  invocation.only("profile", format == Format::tree || format == Format::dot || format == Format::svg,
                  "with the formats tree, dot and svg");
  const Player player =
      load_player(player_sources(invocation)[0], invocation.game_changes(), invocation.catalog);
  const Subject subject = subject_of(player, invocation, format);
  if (invocation.has("drop-unused") && !invocation.quiet())
    fmt::print(stderr,
               "Without the nodes that never ran, the program may play other episodes differently.\n");
  if (invocation.json()) return invocation.print(json_text(figures_json(subject)));
  invocation.print(shown_as(format, subject, player.game.settings));
  if (!invocation.has("format")) fmt::print("\n{}", figures_text(subject));
}

}  // namespace

Command inspect_command() {
  return {
      "inspect",
      "PROGRAM",
      "Shows a program, with its size and its primitives.",
      picking_options(
          {{"format", "FORM", "print only this: sexpr, infix, tree, dot, svg, cpp or python", "tree"},
           {"simplify", "", "remove what cannot affect play"},
           {"profile", "", "play episodes, and show how often each node runs, and its values"},
           {"importance", "", "play episodes, and show what the score loses without each sensor"},
           {"drop-unused", "", "play episodes, and remove the nodes that never ran; this may change play"},
           {"episodes", "N", "how many to play for those three", "100"},
           {"seed", "N", "the first of them, as in evaluate", "1"}}),
      {"inspect runs/snake-1 --simplify", "inspect runs/snake-1 --profile --format svg > heat.svg",
       "inspect best.gp --game ant --format cpp > ant_player.hpp"},
      inspect};
}

}  // namespace gparcade
