#include "gp/play/lane_decider.hpp"

#include <bit>
#include <cstring>

namespace gparcade {

void LaneDecider::assign(int squad, const Code* code) {
  const LaneFlags lanes = lanes_of_squad(squad);
  Squad& own = squads_[squad];
  stale_wires_ += own.wires;
  stale_raters_ += std::popcount(rated_lanes_ & lanes);
  for (Column& column : columns_) column.readers &= ~lanes;
  for (LaneFlags* flags : {&formula_lanes_, &rating_lanes_, &rated_lanes_}) *flags &= ~lanes;
  own.code = code;
  own.waypoints.resize(code != nullptr ? code->instructions.size() : 0);
  unwire(own);
  if (code == nullptr) return;
  language_ = code->language;
  if (sensors_are_pure_ && plain_rating(*code) != nullptr) rating_lanes_ |= lanes;
}

void LaneDecider::begin_episode(int lane) {
  at_[lane] = squads_[lane / squad_lanes].waypoints.data();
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
  began_at_ = at_;
  for_each_lane(walk(walking), [this](int lane) { conclude(lane); });
  return actions_;
}

/// Takes each lane through its branches, and plays any move that it reaches. Gives the other lanes.
LaneFlags LaneDecider::walk(LaneFlags lanes) {
  // Every lane takes the same steps in a round, since asking whether it has arrived would be a mispredicted
  // jump.
  constexpr int steps_in_a_round = 3;
  const float* const numbers = circuit_.numbers();
  LaneFlags others = 0;
  while (lanes != 0) {
    LaneFlags unfinished = 0;
    for_each_lane(lanes, [&](unsigned lane) {
      const float* const own = numbers + lane % squad_lanes;
      const Waypoint* at = at_[lane];
      for (int step = 0; step < steps_in_a_round; ++step) at = at->next[own[at->low] < own[at->high] ? 1 : 0];
      actions_.codes[lane] = at->operand;
      at_[lane] = at->resume;
      unfinished |= LaneFlags{at->role == Role::branch} << lane;
      others |= LaneFlags{at->role > Role::move} << lane;
    });
    lanes = unfinished;
  }
  return others;
}

/// For a lane whose walk has ended at anything but a move.
void LaneDecider::conclude(int lane) {
  Waypoint* waypoint = at_[lane];
  while (waypoint->role == Role::unwired || waypoint->role == Role::branch) {
    if (waypoint->role == Role::unwired) wire(*waypoint, lane / squad_lanes);
    const float* const own = circuit_.numbers() + lane % squad_lanes;
    waypoint = waypoint->next[own[waypoint->low] < own[waypoint->high] ? 1 : 0];
  }
  if (waypoint->role == Role::interpreted) return interpret(lane);
  if (waypoint->role == Role::act)
    perform(acts_[waypoint->operand], lane);
  else
    actions_.codes[lane] = waypoint->operand;
  at_[lane] = waypoint->after;
}

void LaneDecider::perform(const Act& act, int lane) {
  std::array<float, max_arity> arguments;
  for (std::size_t slot = 0; slot < act.primitive->slots.size(); ++slot)
    arguments[slot] = circuit_.numbers(act.arguments[slot])[lane % squad_lanes];
  Moment& now = *fleet_.moments(LaneFlags{1} << lane)[lane];
  now.arguments = arguments.data();
  now.elapsed = 0;
  actions_.codes[lane] = *act.primitive->act(now);
  take_reals(lane, now);
}

void LaneDecider::interpret(int lane) {
  Squad& squad = squads_[lane / squad_lanes];
  Execution& run = runs_[lane] ? *runs_[lane] : runs_[lane].emplace(*squad.code);
  // It goes through the same branches again, so that it knows whether a pass began on this tick.
  run.at = static_cast<int>(began_at_[lane] - squad.waypoints.data());
  Moment& now = *fleet_.moments(LaneFlags{1} << lane)[lane];
  actions_.codes[lane] = interpreter_.decide(run, now);
  now.candidate = language_->rating.resting;
  take_reals(lane, now);
  at_[lane] = &squad.waypoints[run.at];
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
    const Act& act = acts_[at_[squad * squad_lanes + std::countr_zero(own)]->operand];
    using Bits = std::int32_t __attribute__((vector_size(16)));
    const Bits asks = (Bits{1, 2, 4, 8} & static_cast<std::int32_t>(own)) != 0;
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
