#include "gp/play/lane_decider.hpp"

#include <bit>
#include <cstring>

#include "gp/support/vectors.hpp"

namespace gparcade {

void LaneDecider::assign(int squad, const Code* code) {
  const LaneFlags lanes = lanes_of_squad(squad);
  Squad& own = squads_[squad];
  stale_wires_ += own.wires;
  stale_raters_ += std::popcount(rated_lanes_ & lanes);
  for (Column& column : columns_) column.readers &= ~lanes;
  std::erase_if(branches_, [squad](const Branch& branch) { return branch.squad == squad; });
  for (LaneFlags* flags : {&formula_lanes_, &rating_lanes_, &rated_lanes_}) *flags &= ~lanes;
  own.code = code;
  own.waypoints.resize(code != nullptr ? code->instructions.size() : 0);
  unwire(own);
  if (code == nullptr) return;
  language_ = code->language;
  if (sensors_are_pure_ && plain_rating(*code) != nullptr) rating_lanes_ |= lanes;
}

void LaneDecider::begin_episode(int lane) {
  at_[lane] = 0;
  runs_[lane].reset();
}

const LaneActions& LaneDecider::decide(LaneFlags busy) {
  asking_ = fleet_.asking(busy);
  for_each_lane(busy & ~asking_, [&](int lane) {
    actions_.codes[lane] = 0;
    take_reals(lane, {});
  });
  rewire_if_stale();
  for (const Column& column : columns_) sense(column, column.readers & asking_);
  circuit_.run();

  const LaneFlags walking = asking_ & ~formula_lanes_ & ~rating_lanes_;
  if (formula_lanes_ != 0) play_formulas(asking_ & formula_lanes_);
  if (rating_lanes_ != 0) rate(asking_ & rating_lanes_);
  follow_branches(branches_);
  if (const LaneFlags others = play_moves(walking); others != 0) {
    Moment* const* const moments = fleet_.moments(others);
    for_each_lane(others, [&](int lane) { conclude(lane, *moments[lane]); });
  }
  return actions_;
}

void LaneDecider::follow_branches(std::span<const Branch> branches) {
  run_with(widest_vectors(), [branches, values = &circuit_[0]] {
    for (const Branch& branch : branches) {
      const Addresses yes = branch.yes->reached, no = branch.no->reached;
      branch.from->reached = values[branch.low] < values[branch.high] ? yes : no;
    }
  });
}

/// Gives the lanes that have reached anything but a move.
LaneFlags LaneDecider::play_moves(LaneFlags lanes) {
  LaneFlags others = 0;
  for_each_lane(lanes, [&](unsigned lane) {
    const Waypoint* const waypoints = squads_[lane / squad_lanes].waypoints.data();
    const Waypoint& reached = waypoints[waypoints[at_[lane]].reached[lane % squad_lanes]];
    if (reached.role == Role::move) {
      actions_.codes[lane] = reached.operand;
      at_[lane] = reached.resume;
    } else {
      others |= LaneFlags{1} << lane;
    }
  });
  return others;
}

void LaneDecider::conclude(int lane, Moment& now) {
  const Waypoint* const waypoints = squads_[lane / squad_lanes].waypoints.data();
  int address = at_[lane];
  do {
    if (waypoints[address].role == Role::unwired) wire(address, lane / squad_lanes);
    address = waypoints[address].reached[lane % squad_lanes];
  } while (waypoints[address].role == Role::unwired || waypoints[address].role == Role::branch);

  const Waypoint& reached = waypoints[address];
  if (reached.role == Role::interpreted) return interpret(lane, now);
  at_[lane] = reached.resume;
  if (reached.role == Role::act) return perform(acts_[reached.operand], lane, now);
  actions_.codes[lane] = reached.operand;
}

void LaneDecider::perform(const Act& act, int lane, Moment& now) {
  std::array<float, max_arity> arguments;
  for (int slot = 0; slot < act.count; ++slot)
    arguments[slot] = circuit_.numbers(act.arguments[slot])[lane % squad_lanes];
  now.arguments = arguments.data();
  now.elapsed = 0;
  actions_.codes[lane] = *act.primitive->act(now);
  take_reals(lane, now);
}

/// The interpreter goes through the same branches again, from where the program resumed.
void LaneDecider::interpret(int lane, Moment& now) {
  Execution& run = runs_[lane] ? *runs_[lane] : runs_[lane].emplace(*squads_[lane / squad_lanes].code);
  run.at = at_[lane];
  actions_.codes[lane] = interpreter_.decide(run, now);
  at_[lane] = run.at;
  now.candidate = language_->rating.resting;
  take_reals(lane, now);
}

void LaneDecider::take_reals(int lane, const Moment& now) {
  if (const Primitive* real = language_->real_action())
    for (std::size_t i = 0; i < real->slots.size(); ++i) actions_.reals[i].values[lane] = now.reals[i];
}

void LaneDecider::play_formulas(LaneFlags lanes) {
  const std::vector<Slot>& slots = language_->real_action()->slots;
  for (int squad = 0; squad < max_squads; ++squad) {
    const LaneFlags own = lanes >> squad * squad_lanes & lanes_of_squad(0);
    if (own == 0) continue;
    const Act& act = acts_[squads_[squad].waypoints[0].operand];
    const auto asks = (Addresses{1, 2, 4, 8} & static_cast<std::int32_t>(own)) != 0;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      const Quad number = circuit_[act.arguments[slot]], low = Quad{} + slots[slot].low,
                 high = Quad{} + slots[slot].high;
      const Quad played = asks ? (number < low ? low : high < number ? high : number) : Quad{};
      std::memcpy(&actions_.reals[slot].values[squad * squad_lanes], &played, sizeof played);
    }
  }
}

void LaneDecider::rate(LaneFlags lanes) {
  Moment* const* const moments = fleet_.moments(lanes);
  const auto start_anew = [&](int candidates) {
    ratings_.clear(candidates);
    rated_lanes_ = stale_raters_ = 0;
  };
  if (2 * stale_raters_ > max_lanes) start_anew(ratings_.room());
  for (LaneFlags left = lanes; left != 0;) {
    const int lane = std::countr_zero(left);
    new (&candidates_[lane]) Candidates(language_->rating.candidates(*moments[lane]));
    if (candidates_[lane].count > ratings_.room()) {
      start_anew(candidates_[lane].count);
      left = lanes;
      continue;
    }
    // A lane's next program gets inputs of its own, since those of its last may differ.
    if ((rated_lanes_ >> lane & 1) == 0) {
      ratings_.forget(lane);
      rating_outputs_[lane] = ratings_.add(*squads_[lane / squad_lanes].code, lane);
      rated_lanes_ |= LaneFlags{1} << lane;
    }
    if (candidates_[lane].count > 1) ratings_.sense(lane, candidates_[lane], *moments[lane]);
    left &= left - 1;
  }
  ratings_.run();
  for_each_lane(lanes, [&](int lane) {
    Moment& now = *moments[lane];
    const Candidates& candidates = candidates_[lane];
    now.candidate =
        candidates.count > 1 ? ratings_.best(rating_outputs_[lane], candidates) : candidates.codes[0];
    actions_.codes[lane] = language_->rating.commit(now);
    now.candidate = language_->rating.resting;
  });
}

}  // namespace gparcade
