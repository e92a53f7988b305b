#include "gp/play/shared_play.hpp"

#include <utility>

#include "gp/play/group_deciders.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

/// Each group that waits holds a copy of the state.
constexpr std::size_t most_waiting = 32;

/// Programs that have chosen alike so far.
template <class Member>
struct Group {
  /// Gives all members the episode's outcome. The ticks since the group parted count as stepped for the
  /// first.
  void award() const {
    Outcome outcome = episode->outcome();
    outcome.shared = outcome.ticks;
    for (const Member& member : members) *member.outcome = outcome;
    members.front().outcome->shared = first_tick;
  }

  std::span<Member> members;
  std::unique_ptr<SharedEpisode> episode;
  std::int64_t first_tick = 0;  ///< When it parted from others.
  bool has_intents = false;     ///< It has just done so, within a decision.
};

/// Follows the largest part of a group to the end. The parts that leave it are played in their turn, on any
/// thread.
template <class Decider>
class GroupPlayer {
 public:
  using Member = typename Decider::Member;

  GroupPlayer(Group<Member> group, const typename Decider::Programs& programs)
      : group_(std::move(group)), now_(group_.episode->moment()), programs_(programs), decider_(programs) {}

  void play() {
    bool goes_on = true;
    while (goes_on && (group_.members.size() > 1 || group_.has_intents)) {
      throw_if_cancelled();
      goes_on = group_.episode->step(decide());
      if (waiting_.size() >= most_waiting) play_those_waiting();
    }
    if (goes_on) {
      Execution run = decider_.execution_of(group_.members.front());
      Interpreter interpreter;
      group_.episode->finish(run, interpreter);
    }
    group_.award();
    group_.episode.reset();
    play_those_waiting();
  }

 private:
  Action decide() {
    decider_.begin_tick();
    for (;;) {
      if (!std::exchange(group_.has_intents, false)) decider_.form_intents(group_.members, now_);
      while (part()) continue;
      if (const MaybeAction action = decider_.perform(group_.members, now_)) return *action;
    }
  }

  /// If the members differ in their intents, the fewer leave with a copy of the episode.
  bool part() {
    std::span<Member>& members = group_.members;
    const auto agrees = [intent = members.front().intent](const Member& member) {
      return member.intent == intent;
    };
    if (std::ranges::all_of(members, agrees)) return false;
    const std::size_t agreeing = std::partition(members.begin(), members.end(), agrees) - members.begin();
    std::span<Member> leaving = members.subspan(agreeing);
    members = members.first(agreeing);
    if (leaving.size() > members.size()) std::swap(leaving, members);
    waiting_.push_back({leaving, group_.episode->fork(), now_.tick, true});
    return true;
  }

  void play_those_waiting() {
    parallel_for(waiting_.size(),
                 [this](std::size_t i) { GroupPlayer(std::move(waiting_[i]), programs_).play(); });
    waiting_.clear();
  }

  Group<Member> group_;
  Moment& now_;
  const typename Decider::Programs& programs_;
  Decider decider_;
  std::vector<Group<Member>> waiting_;
};

template <class Decider>
void play_episode(std::span<const Batch::Entrant> entrants, const typename Decider::Programs& programs,
                  std::size_t episode, const auto& begin) {
  if (entrants.empty()) return;
  std::vector<typename Decider::Member> members;
  members.reserve(entrants.size());
  for (const auto& [strategy, outcomes] : entrants)
    members.push_back(programs.member(members.size(), {strategy->code(), outcomes + episode}));
  Group<typename Decider::Member> all{members, begin(episode)};
  if (!all.episode->reach_decision()) return all.award();
  GroupPlayer<Decider>(std::move(all), programs).play();
}

}  // namespace

bool can_share_play(const Code& code, NotesBy notes_by) {
  if (notes_by != NotesBy::actions_and_numbers) return notes_by == NotesBy::actions;
  // The one kind takes the same notes on every tick, and the other takes and reads none.
  return plain_rating(code) != nullptr || code.calculations.empty();
}

void play_shared(const Batch& batch,
                 const std::function<std::unique_ptr<SharedEpisode>(std::size_t episode)>& begin) {
  std::vector<Batch::Entrant> raters, branchers, others;
  BranchingDecider::Programs branching;
  for (const Batch::Entrant& entrant : batch.entrants()) {
    const Code& code = *entrant.strategy->code();
    std::vector<Batch::Entrant>& kind = plain_rating(code) != nullptr   ? raters
                                        : BranchingDecider::takes(code) ? branchers
                                                                        : others;
    kind.push_back(entrant);
    if (&kind == &branchers) branching.add(code);
  }
  parallel_for(batch.episodes().size(), [&](std::size_t episode) {
    play_episode<RatingDecider>(raters, {}, episode, begin);
    play_episode<BranchingDecider>(branchers, branching, episode, begin);
    play_episode<InterpretingDecider>(others, {}, episode, begin);
  });
}

}  // namespace gparcade
