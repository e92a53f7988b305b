#pragma once

#include <bit>
#include <cstring>
#include <optional>

#include "gp/play/playthrough.hpp"
#include "gp/support/vectors.hpp"

namespace gparcade {

/// What each lane plays on one tick.
struct LaneActions {
  PerLane<Action> codes{};
  RealActionOf<LaneNumbers> reals{};
};

/// Episodes of one game that are in flight together, each in a lane. A call serves many lanes.
class LaneFleet {
 public:
  virtual ~LaneFleet() = default;

  virtual void begin(int lane, std::size_t episode) = 0;
  /// Those of the lanes that need a decision.
  virtual LaneFlags asking(LaneFlags lanes) = 0;
  /// The situations of all lanes, of which these are up to date.
  virtual Moment* const* moments(LaneFlags lanes) = 0;
  /// The LaneSituation of a game whose rules are written over lanes, and else null.
  virtual Moment* vector_moment() = 0;
  /// One tick of these lanes. Gives those whose episodes are over.
  virtual LaneFlags step(LaneFlags lanes, const LaneActions& actions) = 0;
  virtual Outcome outcome(int lane) = 0;
};

/// Each lane is a Playthrough of its own.
template <class G>
class GameFleet : public LaneFleet {
 public:
  GameFleet(const G& game, const Manual& manual, const Batch& batch)
      : game_(game),
        manual_(manual),
        batch_(batch),
        reals_(manual.language.real_action() != nullptr ? manual.language.real_action()->slots.size() : 0) {}

  void begin(int lane, std::size_t episode) override {
    moments_[lane] = &plays_[lane].emplace(game_, batch_.episodes().start(game_, episode)).now;
    moments_[lane]->candidate = manual_.language.rating.resting;
  }

  LaneFlags asking(LaneFlags lanes) override {
    if constexpr (requires { game_.asks(plays_[0]->state); })
      for_each_lane(lanes, [&](int lane) { lanes ^= LaneFlags{!plays_[lane]->asks()} << lane; });
    return lanes;
  }

  Moment* const* moments(LaneFlags /*lanes*/) override { return moments_.data(); }
  Moment* vector_moment() override { return nullptr; }

  LaneFlags step(LaneFlags lanes, const LaneActions& actions) override {
    for (std::size_t i = 0; i < reals_; ++i)
      for_each_lane(lanes, [&](int lane) { plays_[lane]->now.reals[i] = actions.reals[i].values[lane]; });
    if constexpr (StepsMany<G>) return step_many(lanes, actions);
    LaneFlags over = 0;
    const Mode mode = batch_.mode();
    for_each_lane(lanes, [&](int lane) {
      Playthrough<G>& play = *plays_[lane];
      over |= LaneFlags{!play.step(actions.codes[lane]) || play.gives_up(mode)} << lane;
    });
    return over;
  }

  Outcome outcome(int lane) override { return plays_[lane]->outcome(manual_); }

 protected:
  const G& game_;
  PerLane<std::optional<Playthrough<G>>> plays_;

 private:
  LaneFlags step_many(LaneFlags lanes, const LaneActions& actions) {
    PerLane<typename G::State*> states{};
    PerLane<AnyAction> played;
    PerLane<bool> goes_on{};
    std::size_t count = 0;
    for_each_lane(lanes, [&](int lane) {
      states[count] = &plays_[lane]->state;
      played[count++] = plays_[lane]->begin_tick(actions.codes[lane]);
    });
    game_.step_many({states.data(), count}, {played.data(), count}, {goes_on.data(), count});
    LaneFlags over = 0;
    for_each_lane(lanes, [&, index = 0](int lane) mutable {
      over |= LaneFlags{!goes_on[index++] || plays_[lane]->gives_up(batch_.mode())} << lane;
    });
    return over;
  }

  const Manual& manual_;
  const Batch& batch_;
  std::size_t reals_;
  PerLane<Moment*> moments_{};
};

/// The lanes share one state, whose every number is a vector. A lane's Playthrough is brought up to date on
/// demand.
template <class G>
class VectorFleet final : public GameFleet<G> {
 public:
  VectorFleet(const G& game, const Manual& manual, const Batch& batch)
      : GameFleet<G>(game, manual, batch), all_(game) {}

  void begin(int lane, std::size_t episode) override {
    GameFleet<G>::begin(lane, episode);
    const auto numbers = std::bit_cast<std::array<float, fields>>(this->plays_[lane]->state);
    for (std::size_t field = 0; field < fields; ++field)
      std::memcpy(place_of(field, lane), &numbers[field], sizeof(float));
    began_[lane] = tick_;
  }

  Moment* const* moments(LaneFlags lanes) override {
    for_each_lane(lanes, [&](int lane) {
      std::array<float, fields> numbers{};
      for (std::size_t field = 0; field < fields; ++field)
        std::memcpy(&numbers[field], place_of(field, lane), sizeof(float));
      this->plays_[lane]->state = std::bit_cast<typename G::State>(numbers);
      this->plays_[lane]->now.tick = tick_ - began_[lane];
    });
    return GameFleet<G>::moments(lanes);
  }

  Moment* vector_moment() override { return &all_; }

  LaneFlags step(LaneFlags lanes, const LaneActions& actions) override {
    ++tick_;
    const NoDenormals quickly;
    return lanes & run_with(widest_vectors(), [&] {
             const LaneTruths goes_on = step_all(actions);
             LaneFlags over = 0;
             for (int lane = 0; lane < max_lanes; ++lane) over |= flag_if(goes_on.values[lane] == 0, lane);
             return over;
           });
  }

  Outcome outcome(int lane) override {
    moments(LaneFlags{1} << lane);
    return GameFleet<G>::outcome(lane);
  }

 private:
  static constexpr std::size_t fields = sizeof(typename G::State) / sizeof(float);
  static_assert(sizeof(typename G::template StateOf<LaneNumbers>) == fields * sizeof(LaneNumbers) &&
                    fields * sizeof(float) == sizeof(typename G::State),
                "a game needs: only Numbers in its StateOf");

  LaneTruths step_all(const LaneActions& actions) {
    if constexpr (StepsWith<G, RealAction>)
      return this->game_.step(all_.state, actions.reals);
    else
      return this->game_.step(
          all_.state, LaneNumbers::each([&](int lane) { return static_cast<float>(actions.codes[lane]); }));
  }

  std::byte* place_of(std::size_t field, int lane) {
    return reinterpret_cast<std::byte*>(&all_.state) + (field * max_lanes + lane) * sizeof(float);
  }

  LaneSituation<DeclaredAs<G>> all_;
  PerLane<std::int64_t> began_{};
  std::int64_t tick_ = 0;
};

}  // namespace gparcade
