#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/reference.hpp"
#include "experiments/io/json.hpp"

namespace gparcade {
namespace {

void print_plain(const ReferenceTable& table) {
  std::size_t width = 0;
  for (const auto& row : table.rows) width = std::max(width, row[0].size());
  fmt::print("{}{}:\n", upper_case(table.title.substr(0, 1)), table.title.substr(1));
  for (const auto& row : table.rows) {
    if (row.size() == 1) fmt::print("  {}\n", row[0]);
    if (row.size() > 1)
      fmt::print("  {:<{}}  {}\n", row[0], width, fmt::join(row.begin() + 1, row.end(), " | "));
  }
  fmt::print("\n");
}

void print_markdown(const ReferenceTable& table) {
  fmt::print("## {}{}\n\n| {} |\n|", upper_case(table.title.substr(0, 1)), table.title.substr(1),
             fmt::join(table.columns, " | "));
  for (std::size_t i = 0; i < table.columns.size(); ++i) fmt::print("---|");
  for (std::vector<std::string> row : table.rows) {
    row[0] = "`" + row[0] + "`";
    for (std::string& cell : row) boost::replace_all(cell, "|", "\\|");
    fmt::print("\n| {} |", fmt::join(row, " | "));
  }
  fmt::print("\n\n");
}

Json as_json(const std::vector<ReferenceTable>& tables) {
  Json all = Json::object();
  for (const ReferenceTable& table : tables) {
    Json& items = all[table.title] = Json::array();
    for (const auto& row : table.rows) {
      Json& item = items.emplace_back();
      for (std::size_t i = 0; i < row.size(); ++i) item[table.columns[i]] = row[i];
    }
  }
  return all;
}

void list(const Invocation& invocation) {
  const Value config = invocation.operands.empty()
                           ? invocation.game_changes()
                           : invocation.game_changes("game.name", invocation.operands[0]);
  invocation.only("keys", config.items.empty(), "without a game, whose options `list GAME` shows");
  invocation.only("markdown", !invocation.json(), "without --json");
  const std::vector<ReferenceTable> tables = invocation.has("keys") ? config_reference(invocation.catalog)
                                             : config.items.empty()
                                                 ? overview(invocation.catalog)
                                                 : game_reference(config, invocation.catalog);
  if (invocation.json()) return fmt::print("{}", json_text(as_json(tables)));
  for (const ReferenceTable& table : tables)
    if (!table.rows.empty()) (invocation.has("markdown") ? print_markdown : print_plain)(table);
}

}  // namespace

Command list_command() {
  return {"list",
          "[GAME]",
          "Lists the games, presets and methods, or a game's options, primitives, sets, levels, agents and "
          "measures.",
          {{"keys", "", "lists the config's keys and the built-in primitives"},
           {"markdown", "", "as Markdown tables"}},
          {"list", "list snake", "list --keys"},
          list};
}

}  // namespace gparcade
