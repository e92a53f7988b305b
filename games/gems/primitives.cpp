#include "games/gems/gems.hpp"

namespace gparcade::gems {
namespace {

using Now = Situation<Gems>;
using Step = Pilot::Step;

constexpr int longest_watch = 60;

const std::array<std::pair<std::string, Kinds>, 7> sights = {{
    {"empty", Kinds(Cell::empty)},
    {"dirt", Kinds(Cell::dirt)},
    {"gem", kinds::gems},
    {"boulder", kinds::pushable},
    {"falling", kinds::falling},
    {"creature", kinds::creatures},
    {"wall", kinds::magic_walls | kinds::closed_gates | Kinds(Cell::brick, Cell::steel)},
}};

Slot direction_slot() { return Slot::word("direction", {"up", "left", "down", "right"}); }
Slot goal_slot() { return Slot::word("goal", {"gem", "exit", "key", "dirt", "prop", "boulder", "creature"}); }
Slot count_slot(int most) { return Slot::integer("n", 1, most); }
Slot radius_slot() { return Slot::integer("r", 1, 8); }
std::vector<Slot> place_slots() { return {Slot::integer("x", 0, 99), Slot::integer("y", 0, 99)}; }
Slot sight_slot() {
  std::vector<std::string> words;
  words.reserve(sights.size());
  for (const auto& sight : sights) words.push_back(sight.first);
  return Slot::word("kind", words);
}

Direction direction(const Now& now) { return grid::directions[now.integer(0)]; }
Goal goal(const Now& now) { return static_cast<Goal>(now.integer(0)); }
int place(const Now& now) { return cell_at_percent(now.state.board, {now.integer(0), now.integer(1)}); }
bool creature_within(const Now& now) {
  return now.state.board.is_near(now.state.agent, Layer::creature, now.integer(0));
}

/// The pilot, on the errand of the running action.
Pilot& errand(Now& now) {
  if (now.elapsed == 0) now.memory.begin(now.state);
  return now.memory;
}

template <Goal kind>
constexpr auto visit_n = [](Now& now) { return errand(now).visit(now.state, kind, now.integer(0)); };

void declare_steps(Table<Gems>& table) {
  table.action("up", "moves up, unguarded", action_of(Direction::up));
  table.action("right", "moves right, unguarded", action_of(Direction::right));
  table.action("down", "moves down, unguarded", action_of(Direction::down));
  table.action("left", "moves left, unguarded", action_of(Direction::left));
  table.action("stay", "waits a tick, unguarded", stay);
  table.action("step-toward", "takes one step to the nearest such goal, or waits if there is no path",
               [](Now& now) { return now.memory.step_toward(now.state, goal(now)); }, {goal_slot()});
}

void declare_walks(Table<Gems>& table) {
  table.action("collect", "collects the nearest gem, n times", visit_n<Goal::gem>, {count_slot(12)});
  table.action("dig", "digs the nearest dirt, n times", visit_n<Goal::dirt>, {count_slot(8)});
  table.action("push", "pushes the nearest boulder or nut that can give way, n times", visit_n<Goal::boulder>,
               {count_slot(3)});
  table.action("take-key", "takes the nearest key",
               [](Now& now) { return errand(now).visit(now.state, Goal::key, 1); });
  table.action("leave", "walks to the open exit, or as near to it as it can",
               [](Now& now) { return errand(now).approach(now.state, Layer::open_exit, now.state.agent); });
  table.action(
      "go-to", "walks to x percent across and y percent down, or as near as it can",
      [](Now& now) { return errand(now).approach(now.state, place(now)); }, place_slots());
  table.action(
      "fetch", "walks to the gem closest to x percent across and y percent down, or as near as it can",
      [](Now& now) { return errand(now).approach(now.state, Layer::gem, place(now)); }, place_slots());
  table.action("undermine", "digs out the nearest dirt under a boulder or nut, then steps in the direction",
               [](Now& now) { return errand(now).undermine(now.state, direction(now)); }, {direction_slot()});
}

void declare_timed_actions(Table<Gems>& table) {
  table.action("move", "moves n steps in the direction, or until it is blocked",
               [](Now& now) {
                 return now.elapsed < now.integer(1) ? errand(now).move(now.state, direction(now)) : Step();
               },
               {direction_slot(), count_slot(4)});
  table.action("stalk", "takes up to n steps toward a cell two steps from a creature",
               [](Now& now) {
                 return now.elapsed < now.integer(0) ? errand(now).visit(now.state, Goal::creature, 1)
                                                     : Step();
               },
               {count_slot(40)});
  table.action("wait", "waits n ticks, and dodges what would kill it",
               [](Now& now) { return now.elapsed < now.integer(0) ? errand(now).wait(now.state) : Step(); },
               {count_slot(20)});
  table.action("await-creature", "waits until a creature is within r cells, for at most 60 ticks",
               [](Now& now) {
                 return now.elapsed < longest_watch && !creature_within(now) ? errand(now).wait(now.state)
                                                                             : Step();
               },
               {radius_slot()});
}

void declare_sensors(Table<Gems>& table) {
  table.boolean("enough-gems", "the agent has the gems required",
                [](Now& now) { return now.state.has_enough_gems(); });
  table.boolean("reachable", "there is a path to such a goal",
                [](Now& now) { return now.memory.can_reach(now.state, goal(now)); }, {goal_slot()});
  table.boolean("creature-within", "a creature is at most r cells away, both across and down",
                [](Now& now) { return creature_within(now); }, {radius_slot()});
  table.boolean("before", "less than t percent of the time has passed",
                [](Now& now) { return now.state.ticks * 100 < now.integer(0) * now.state.tick_limit; },
                {Slot::integer("t", 1, 99)});
  table.boolean(
      "sees", "the next cell in the direction is of this kind",
      [](Now& now) {
        const Board& board = now.state.board;
        return sights[now.integer(1)].second.has(board[now.state.agent + board.stride(direction(now))]);
      },
      {direction_slot(), sight_slot()});
  table.boolean("safe", "the agent can move in the direction and live for two ticks",
                [](Now& now) {
                  return destination(now.state, direction(now)) != now.state.agent &&
                         is_safe(now.state, action_of(direction(now)));
                },
                {direction_slot()});
}

/// A candidate is an action.
int cell_of_candidate(const Now& now) {
  return now.candidate == stay ? now.state.agent : destination(now.state, direction_of(now.candidate));
}

Candidates possible_moves(const Now& now) {
  Candidates moves;
  for (Action move = stay + 1; move < action_count; ++move)
    if (destination(now.state, direction_of(move)) != now.state.agent) moves.add(move);
  moves.add(stay);
  return moves;
}

void declare_rating(Table<Gems>& table) {
  table.rating([](Now& now) { return possible_moves(now); }, [](Now& now) { return now.candidate; }, stay);
  table.constants(-10, 10);
  table.candidate_number(
      "goal-distance",
      "steps to the nearest gem or the open exit, with toll more for each that loosens a boulder or is near "
      "a creature; 999 without a path",
      [](Now& now) { return now.memory.goal_bearings(now.state, now.integer(0))[now.candidate]; },
      {Slot::integer("toll", 0, 30)});
  table.candidate_number("siege-distance", "steps to the dirt in reach that lies nearest to such a goal",
                         [](Now& now) { return now.memory.siege_bearings(now.state)[now.candidate]; });
  table.candidate_number(
      "danger",
      "99 beside a creature or under a falling thing; 30 a step from that, in a pit or near a "
      "creature; else 0",
      [](Now& now) { return static_cast<int>(danger_at(now.state, cell_of_candidate(now))); });
  table.candidate_number("ways-on", "the cells beside it that are empty, dirt or a gem",
                         [](Now& now) { return ways_on(now.state, cell_of_candidate(now)); });
  table.candidate_number("overhead", "1 if a boulder rests on the cell, else 0", [](Now& now) {
    return kinds::pushable.has(now.state.board[now.state.board.above(cell_of_candidate(now))]);
  });
  table.candidate_number("climbs", "1 for a move up, -1 for one down, else 0", [](Now& now) {
    return int{now.candidate == action_of(Direction::up)} - int{now.candidate == action_of(Direction::down)};
  });
  table.candidate_number("waits", "1 for waiting, else 0", [](Now& now) { return now.candidate == stay; });
}

void declare_sets(Table<Gems>& table) {
  table.set("paths", "path-finding actions that last many ticks, to make a plan for one cave",
            {"do", "do3", "repeat", "if-enough-gems", "collect", "dig", "push", "take-key", "leave", "go-to",
             "fetch", "undermine", "move", "stalk", "wait", "await-creature"});
  table.set("steps", "actions of one tick",
            {"do", "do3", "if-enough-gems", "if-reachable", "if-creature-within", "if-sees", "if-safe", "up",
             "right", "down", "left", "stay", "step-toward"});
  table.set("general", "path-finding actions and sensors that suit any cave",
            {"do", "do3", "if-enough-gems", "if-reachable", "if-creature-within", "if-sees", "if-safe",
             "collect", "dig", "push", "leave", "undermine", "move", "wait", "step-toward"});
  table.set("roaming",
            "rates each move, unguarded, with what it takes not to bury the gems of an unknown cave",
            {"rate", "add", "subtract", "multiply", "min", "max", "constant", "goal-distance",
             "siege-distance", "danger", "ways-on", "overhead", "climbs", "waits"});
}

void declare_measures(Table<Gems>& table) {
  table.measure("gems", "the gems collected", [](Now& now) { return now.state.gems; });
  table.measure("missing", "the gems that were still required at the end",
                [](Now& now) { return std::max(now.state.gems_required - now.state.gems, 0); });
  table.measure("steps", "the ticks on which the agent moved", [](Now& now) { return now.state.steps; });
  table.measure("died", "1 if the agent was crushed or blown up, else 0",
                [](Now& now) { return now.state.status == Status::dead; });
}

struct Greedy {
  Action operator()(Now& now) const {
    return now.memory.step_toward(now.state, now.state.has_enough_gems() ? Goal::exit : Goal::gem);
  }
};

class Dice {
 public:
  explicit Dice(Seed seed) : random_(seed, Purpose::agent) {}

  /// The digits of one draw in base 5 serve several ticks, since a draw costs a good part of a tick.
  Action operator()(Now& now) {
    if (now.state.ticks % digits == 0) undealt_ = random_.below(draws);
    return std::exchange(undealt_, undealt_ / action_count) % action_count;
  }

 private:
  static constexpr int digits = 8;
  static constexpr int draws = 390'625;  // 5 to the 8th

  Random random_;
  int undealt_ = 0;
};

}  // namespace

void Gems::declare(Table<Gems>& table) {
  declare_steps(table);
  declare_walks(table);
  declare_timed_actions(table);
  declare_sensors(table);
  declare_rating(table);
  declare_sets(table);
  declare_measures(table);
  table.agent<Greedy>("greedy",
                      "takes guarded steps to the nearest gem until it has enough, then to the exit");
  table.agent<Dice>("random", "plays each of the five actions with the same chance");
  table.behaviour("hollow", "the share of the cave that is empty at the end", {0, 1});
  table.behaviour("time", "the share of the time limit that was used", {0, 1});
}

}  // namespace gparcade::gems
