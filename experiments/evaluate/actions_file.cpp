#include "experiments/evaluate/actions_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gp/support/csv_reader.hpp"

namespace gparcade {

std::vector<AnyAction> read_actions(const TextFile& file, const Arena& arena) {
  std::vector<AnyAction> actions;
  std::optional<std::size_t> column;
  CsvReader reader(file);
  while (const std::optional<CsvReader::Row> row = reader.next()) {
    const std::vector<std::string>& cells = row->fields;
    if (!column) {
      if (const auto found = std::ranges::find(cells, "ACTION", upper_case); found != cells.end()) {
        column = found - cells.begin();
        reader.take_as_header();
      }
      continue;
    }
    if (*column >= cells.size() || cells[*column].empty()) file.reject(row->line, "this row has no action");
    const std::optional<AnyAction> action = arena.parse_action(upper_case(cells[*column]));
    if (!action)
      file.reject(row->line, fmt::format("{} is not an action of {}", in_quotes(cells[*column]), arena.name));
    actions.push_back(*action);
  }
  if (!column) file.reject(1, "no header has a column named `action`");
  return actions;
}

std::string trace_header(const Arena& arena) { return fmt::format("tick,action,{}\n", arena.trace_columns); }

std::string trace_line(const Arena& arena, Session& session, const AnyAction& played) {
  return fmt::format("{},{},{}\n", session.moment().tick, arena.action_name(played), session.trace_row());
}

std::string trace_of(const Arena& arena, Seed seed, const std::vector<AnyAction>& actions) {
  const std::unique_ptr<Session> session = arena.begin(seed);
  std::string trace = trace_header(arena);
  for (const AnyAction& action : actions) {
    const bool goes_on = session->step(action);
    trace += trace_line(arena, *session, action);
    if (!goes_on) break;
  }
  return trace;
}

}  // namespace gparcade
