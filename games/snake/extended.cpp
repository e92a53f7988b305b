#include <fmt/format.h>

#include "games/snake/snake.hpp"

namespace gparcade::snake {
namespace {

using Now = Situation<Snake>;

const Room& room(Now& now, Action move) { return now.memory.room(now.state, move, now.tick); }

bool is_roomiest(Now& now, Action move) {
  const int cells = room(now, move).cells;
  return cells > 0 &&
         std::ranges::none_of(grid::moves, [&](Action other) { return room(now, other).cells > cells; });
}

double share_of_board(const Now& now, int cells) {
  return static_cast<double>(cells) / now.game.board.area();
}

template <Action move>
void declare_way(Table<Snake>& table, std::string_view name, std::string_view where) {
  const auto named = [&](std::string_view sensor) { return fmt::format("{}-{}", sensor, name); };
  table.boolean(named("closer"), fmt::format("the next cell {} is nearer the apple", where),
                [](Now& now) { return now.state.apple_distance_after(move) < now.state.apple_distance(0); });
  table.boolean(named("tail"),
                fmt::format("a path of free cells leads from the next cell {} to the tail", where),
                [](Now& now) { return room(now, move).has_tail; });
  table.boolean(named("trap"), fmt::format("the free room {} is smaller than the snake", where),
                [](Now& now) { return room(now, move).cells < now.state.length(0); });
  table.boolean(named("roomiest"), fmt::format("there is free room {}, and no other way has more", where),
                [](Now& now) { return is_roomiest(now, move); });
}

Candidates safe_moves(const State& state) {
  Candidates safe;
  for (const Action move : grid::moves)
    if (!state.is_fatal(move)) safe.add(move);
  if (safe.count == 0) safe.add(grid::move_forward);
  return safe;
}

int dangers_around(const State& state, int cell) {
  int count = 0;
  for (int way = 0; way < 4; ++way) count += state.blocked(0, cell + state.board.step(way)) ? 1 : 0;
  return count;
}

void declare_rating(Table<Snake>& table) {
  table.rating([](Now& now) { return safe_moves(now.state); }, [](Now& now) { return now.candidate; });
  table.candidate_number("room", "the free room that the move leads into, as a share of the board",
                         [](Now& now) { return share_of_board(now, room(now, now.candidate).cells); });
  table.candidate_number("reaches-tail", "1 if a path of free cells leads from the move to the tail, else 0",
                         [](Now& now) { return room(now, now.candidate).has_tail; });
  table.candidate_number("approach", "1 if the move leads nearer the apple, else -1", [](Now& now) {
    return now.state.apple_distance(0) - now.state.apple_distance_after(now.candidate);
  });
  table.candidate_number(
      "contacts", "the dangers beside the cell that the move leads to, the head not counted",
      [](Now& now) { return dangers_around(now.state, now.state.cell_after(now.candidate)) - 1; });
  table.candidate_number("turning", "1 for a left turn, -1 for a right turn, else 0",
                         [](Now& now) { return now.candidate == grid::turn_right ? -1 : now.candidate; });
  table.number("length", "the snake's length, as a share of the board",
               [](Now& now) { return share_of_board(now, now.state.length(0)); });
  table.number("hunger", "the share of its patience that the snake has used",
               [](Now& now) { return static_cast<double>(now.state.hunger(0)) / now.game.board.patience; });
}

}  // namespace

void Snake::declare_extended(Table<Snake>& table) {
  declare_way<grid::move_forward>(table, "ahead", "ahead");
  declare_way<grid::turn_left>(table, "left", "to the left");
  declare_way<grid::turn_right>(table, "right", "to the right");
  const std::vector percent{Slot::integer("percent", 1, 99)};
  table.boolean(
      "longer-than", "the snake covers more than this percentage of the board",
      [](Now& now) { return 100 * now.state.length(0) > now.integer(0) * now.game.board.area(); }, percent);
  table.boolean(
      "hungrier-than", "the snake has used more than this percentage of its patience",
      [](Now& now) { return 100 * now.state.hunger(0) > now.integer(0) * now.game.board.patience; }, percent);
  declare_rating(table);
}

}  // namespace gparcade::snake
