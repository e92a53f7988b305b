#pragma once

#include "gp/compile/rating_circuit.hpp"
#include "gp/play/batch.hpp"

namespace gparcade {

// How a group of programs in one situation decides. There is a way for each kind of program, and each has:
//
//   struct Member;                        with `intent`, equal for members that ask the very same of the game
//   void begin_tick();
//   void form_intents(std::span<Member>, Moment&);
//   MaybeAction perform(std::span<Member>, Moment&);     for members of one intent
//   Execution execution_of(const Member&) const;         for one that goes on alone

struct GroupMember {
  const Code* code = nullptr;
  Outcome* outcome = nullptr;
};

/// For any program.
class InterpretingDecider {
 public:
  struct Member : GroupMember {
    Execution run;
    Hash intent = 0;
  };
  struct Programs {
    Member member(std::size_t /*program*/, const GroupMember& who) const {
      return {who, Execution(*who.code)};
    }
  };

  explicit InterpretingDecider(const Programs& /*programs*/) {}
  void begin_tick() { interpreter_.begin_tick(); }
  void form_intents(std::span<Member> members, Moment& now);
  MaybeAction perform(std::span<Member> members, Moment& now);
  Execution execution_of(const Member& member) const { return member.run; }

 private:
  Interpreter interpreter_;
};

/// For plain rating trees, which run as one circuit. A subtree that many have inherited is worked out once.
class RatingDecider {
 public:
  struct Member : GroupMember {
    RatingCircuit::Outputs outputs{};
    int intent = 0;  ///< The candidate.
  };
  struct Programs {
    Member member(std::size_t /*program*/, const GroupMember& who) const { return {who}; }
  };

  /// Groups come and go by the thousand, so each takes over the room of an earlier one's circuit.
  explicit RatingDecider(const Programs& programs);
  ~RatingDecider();
  void begin_tick() {}
  void form_intents(std::span<Member> members, Moment& now);
  MaybeAction perform(std::span<Member> members, Moment& now);
  Execution execution_of(const Member& member) const { return Execution(*member.code); }

 private:
  RatingCircuit circuit_;
  std::size_t members_in_circuit_ = 0;
};

/// For programs of only boolean sensors and fixed moves, which are walked by look-ups and not by jumps.
class BranchingDecider {
 public:
  static bool takes(const Code& code);

  struct Member : GroupMember {
    std::uint32_t first = 0;  ///< Of its program's nodes.
    std::uint32_t at = 0;
    Action intent = 0;
  };

  /// The instructions of all the programs, with one number for each sensor call that any of them makes.
  class Programs {
   public:
    void add(const Code& code);
    Member member(std::size_t program, const GroupMember& who) const {
      return {who, firsts_[program], firsts_[program]};
    }

   private:
    friend BranchingDecider;
    /// `next` is indexed by the sensor's Answer. A move has sensor 0, whose answer is never known, so it
    /// leads to itself. Its other two places hold the move and the node after it.
    struct Node {
      std::array<std::uint32_t, 3> next{};
      std::uint32_t sensor = 0;
    };
    struct Sensor {
      const Primitive* primitive = nullptr;
      const float* parameters = nullptr;
    };

    std::uint32_t number_of(Hash key, const Sensor& sensor);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> firsts_;
    std::vector<Sensor> sensors_{1};
    PassingMap<std::uint32_t> numbers_;
  };

  explicit BranchingDecider(const Programs& programs)
      : programs_(programs), answers_(programs.sensors_.size(), unknown) {}
  void begin_tick();
  void form_intents(std::span<Member> members, Moment& now);
  MaybeAction perform(std::span<Member> members, Moment& /*now*/) { return members.front().intent; }
  Execution execution_of(const Member& member) const;

 private:
  enum Answer : std::uint8_t { no, yes, unknown };

  void ask(std::uint32_t sensor, const Language& language, Moment& now);
  std::uint32_t walk_on(std::uint32_t at, const Language& language, Moment& now);

  const Programs& programs_;
  std::vector<Answer> answers_;
  std::vector<std::uint32_t> asked_;
  std::optional<std::uint32_t> readings_;
};

}  // namespace gparcade
