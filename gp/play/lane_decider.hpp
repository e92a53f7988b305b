#pragma once

#include "gp/compile/rating_circuit.hpp"
#include "gp/play/fleet.hpp"

namespace gparcade {

/// Four lanes, which play episodes of one program and so share its wires.
constexpr int squad_lanes = 4, max_squads = max_lanes / squad_lanes;

constexpr LaneFlags lanes_of_squad(int squad) {
  return LaneFlags{(1 << squad_lanes) - 1} << squad * squad_lanes;
}

/// Makes the decisions of a fleet's programs, a tick at a time. Their arithmetic runs in one circuit, and
/// then their branches as vector selections, without a jump. Most of an evolved program never runs, so a
/// branch is wired only when a lane first reaches it. What a circuit cannot hold is left to the interpreter.
class LaneDecider {
 public:
  LaneDecider(LaneFleet& fleet, bool sensors_are_pure) : fleet_(fleet), sensors_are_pure_(sensors_are_pure) {}

  /// Gives a squad its next program, or none.
  void assign(int squad, const Code* code);
  void begin_episode(int lane);
  const LaneActions& decide(LaneFlags busy);

 private:
  using Wire = Circuit::Wire;
  using Addresses = std::int32_t __attribute__((vector_size(16)));
  enum class Role : std::uint8_t { move, act, branch, unwired, interpreted };

  /// An instruction as the lanes see it.
  struct Waypoint {
    Addresses reached{};  ///< For each lane, where the wired branches lead from here on this tick. All else
                          ///< leads to itself.
    int resume = 0;       ///< After its action.
    int operand = 0;      ///< The move, or an index of `acts_`.
    Role role = Role::unwired;
  };
  struct Branch {
    Waypoint* from = nullptr;
    const Waypoint* yes = nullptr;  ///< If `low` is less than `high`.
    const Waypoint* no = nullptr;
    Wire low = 0;
    Wire high = 0;
    int rank = 0;  ///< Above those of the branches that it leads to.
    int squad = 0;
  };
  struct Act {
    const Primitive* primitive = nullptr;
    std::array<Wire, max_arity> arguments{};
    int count = 0;
  };
  /// A sensor's answers in all lanes.
  struct Column {
    const Primitive* sensor = nullptr;
    std::array<float, max_arity> parameters{};
    Wire first = 0;
    LaneFlags readers = 0;
  };
  struct Squad {
    const Code* code = nullptr;
    std::vector<Waypoint>
        waypoints;  ///< One for each instruction. The first stands for the one that a pass begins with.
    std::size_t wires = 0;  ///< That it has added.
  };

  void unwire(Squad& squad);
  void rewire_if_stale();
  void wire(int address, int squad);
  bool wire_branch(Waypoint& waypoint, int address, int squad);
  void wire_act(Waypoint& waypoint, const Instruction* step, int squad);
  std::span<const Wire> wire_calculation(const Calculation& calculation, int squad);
  Wire input(Hash key, const Primitive& sensor, const float* parameters, int squad);
  void sense(const Column& column, LaneFlags lanes);

  void follow_branches(std::span<const Branch> branches);
  LaneFlags play_moves(LaneFlags lanes);
  void conclude(int lane, Moment& now);
  void perform(const Act& act, int lane, Moment& now);
  void interpret(int lane, Moment& now);
  void play_formulas(LaneFlags lanes);
  void rate(LaneFlags lanes);
  void take_reals(int lane, const Moment& now);

  LaneFleet& fleet_;
  bool sensors_are_pure_;
  const Language* language_ = nullptr;
  std::array<Squad, max_squads> squads_;
  LaneFlags asking_ = 0;
  LaneFlags formula_lanes_ = 0;  ///< Their programs are one real action, which has its gates.
  LaneFlags rating_lanes_ = 0;   ///< Theirs are one rating.

  PerLane<int> at_{};  ///< Where its program resumes.
  PerLane<std::optional<Execution>> runs_;
  LaneActions actions_;

  Circuit circuit_{Circuit::Adding::computes};
  std::vector<Column> columns_;
  PassingMap<std::size_t> column_of_;
  std::vector<Branch> branches_;  ///< By rank.
  std::vector<Act> acts_;
  std::size_t stale_wires_ = 0;

  RatingCircuit ratings_;
  PerLane<RatingCircuit::Outputs> rating_outputs_{};
  PerLane<Candidates> candidates_;
  LaneFlags rated_lanes_ = 0;  ///< Those that have their gates.
  int stale_raters_ = 0;
  Interpreter interpreter_;
};

}  // namespace gparcade
