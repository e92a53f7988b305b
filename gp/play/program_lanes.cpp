#include "gp/play/program_lanes.hpp"

#include "gp/play/lane_decider.hpp"

namespace gparcade {
namespace {

/// Deals a batch's matches out to the squads of one fleet. A squad takes a program with some or all of its
/// episodes.
class Dealer {
 public:
  Dealer(Batch& batch, std::size_t threads, LaneFleet& fleet, LaneDecider& decider)
      : batch_(batch), fleet_(fleet), decider_(decider) {
    // Few programs are cut into enough portions to fill every thread's squads a few times over.
    const std::size_t episodes = batch.episodes().size(), share = batch.size() / (4 * max_lanes * threads);
    portion_ = std::min(episodes, std::clamp<std::size_t>(share, 1, 64) * squad_lanes);
    portions_ = (episodes + portion_ - 1) / portion_;
    const std::size_t squads = (batch.entrants().size() * portions_ - 1) / threads + 1;
    for (std::size_t squad = 0; squad < std::min<std::size_t>(squads, max_squads); ++squad)
      take_portion(static_cast<int>(squad));
  }

  LaneFlags busy() const { return busy_; }

  void end_episode(int lane) {
    *outcomes_[lane] = fleet_.outcome(lane);
    busy_ ^= LaneFlags{1} << lane;
    begin_episode(lane);
    if (const int squad = lane / squad_lanes; (busy_ & lanes_of_squad(squad)) == 0) take_portion(squad);
  }

 private:
  struct Portion {
    Outcome* outcomes = nullptr;
    std::size_t next = 0;  ///< Episode.
    std::size_t end = 0;
  };

  void take_portion(int squad) {
    const std::size_t number = batch_.take_number(), program = number / portions_,
                      first = number % portions_ * portion_;
    if (program >= batch_.entrants().size()) return decider_.assign(squad, nullptr);
    const auto& [strategy, outcomes] = batch_.entrants()[program];
    taken_[squad] = {outcomes, first, std::min(first + portion_, batch_.episodes().size())};
    decider_.assign(squad, strategy->code());
    for_each_lane(lanes_of_squad(squad), [this](int lane) { begin_episode(lane); });
  }

  void begin_episode(int lane) {
    Portion& portion = taken_[lane / squad_lanes];
    if (portion.next == portion.end) return;
    outcomes_[lane] = portion.outcomes + portion.next;
    fleet_.begin(lane, portion.next++);
    decider_.begin_episode(lane);
    busy_ |= LaneFlags{1} << lane;
  }

  Batch& batch_;
  LaneFleet& fleet_;
  LaneDecider& decider_;
  std::size_t portion_ = 0;   ///< The episodes that a squad takes at once.
  std::size_t portions_ = 0;  ///< Of one program.
  std::array<Portion, max_squads> taken_{};
  PerLane<Outcome*> outcomes_{};
  LaneFlags busy_ = 0;
};

}  // namespace

void play_programs_in_lanes(Batch& batch, std::size_t threads, LaneFleet& fleet, bool sensors_are_pure) {
  const auto decider = std::make_unique<LaneDecider>(fleet, sensors_are_pure);
  Dealer dealer(batch, threads, fleet, *decider);
  while (dealer.busy() != 0) {
    throw_if_cancelled();
    const LaneFlags over = fleet.step(dealer.busy(), decider->decide(dealer.busy()));
    for_each_lane(over, [&](int lane) { dealer.end_episode(lane); });
  }
}

}  // namespace gparcade
