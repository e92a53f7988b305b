#include "experiments/evaluate/actions_file.hpp"

#include <fmt/core.h>

namespace gparcade {
std::vector<Action> read_actions(const TextFile& file, const Arena& arena) {
  std::vector<Action> actions;
  std::optional<std::size_t> column;
  for (const Line& line : file.lines()) {
    const std::vector<std::string> cells = fields_of(upper_case(line.text));
    if (std::ranges::all_of(cells, &std::string::empty)) continue;
    if (!column) {
      if (const auto found = std::ranges::find(cells, "ACTION"); found != cells.end())
        column = found - cells.begin();
      continue;
    }
    if (*column >= cells.size() || cells[*column].empty()) file.reject(line.number, "this row has no action");
    const std::optional<Action> action = arena.parse_action(cells[*column]);
    if (!action)
      file.reject(line.number,
                  fmt::format("{} is not an action of {}", in_quotes(cells[*column]), arena.name));
    actions.push_back(*action);
  }
  if (!column) file.reject(1, "no header has a column named `action`");
  return actions;
}

std::string trace_of(const Arena& arena, Seed seed, const std::vector<Action>& actions) {
  const std::unique_ptr<Session> session = arena.begin(seed);
  std::string trace = fmt::format("tick,action,{}\n", arena.trace_columns);
  for (const Action action : actions) {
    const bool goes_on = session->step(action);
    trace +=
        fmt::format("{},{},{}\n", session->moment().tick, arena.action_name(action), session->trace_row());
    if (!goes_on) break;
  }
  return trace;
}

}  // namespace gparcade
