#include "experiments/view/playback.hpp"

namespace gparcade::view {

Playback::Playback(const Arena& arena, Performer performer, Seed seed)
    : arena_(arena), performer_(std::move(performer)) {
  if (!performer_.program.empty()) code_ = compile_code(performer_.program, arena.language(), Tracing::on);
  restart(seed);
}

void Playback::restart(Seed seed) {
  seed_ = seed;
  interventions_.clear();
  latest_action_.reset();
  latest_path_.clear();
  over_ = false;
  session_ = arena_.begin(seed);
  if (code_)
    controller_.emplace(*code_);
  else if (performer_.agent != nullptr)
    policy_ = performer_.agent->begin_episode(seed);
}

void Playback::step(std::optional<AnyAction> by_hand) {
  if (over_) return;
  if (by_hand) interventions_.push_back({tick(), *by_hand});
  AnyAction action;
  if (by_hand)
    action = session_->asks() ? *by_hand : AnyAction();
  else if (controller_)
    action = session_->choice_of(*controller_);
  else if (policy_)
    action = session_->choice_of(policy_);
  over_ = !session_->step(action);
  latest_action_ = action;
  if (controller_ && !controller_->trace().empty()) latest_path_ = controller_->trace();
}

bool Playback::tweak(char key) {
  if ((over_ && key != restart_key) || !session_->tweak(key)) return false;
  interventions_.push_back({.tick = tick(), .tweak = key});
  over_ = false;
  return true;
}

void Playback::repeat(const Recording& recording, const std::function<void()>& after_each_tick) {
  restart(recording.seed);
  std::span<const Intervention> left = recording.interventions;
  for (;;) {
    std::optional<AnyAction> by_hand;
    for (; !left.empty() && left.front().tick == tick(); left = left.subspan(1))
      if (left.front().tweak != 0)
        tweak(left.front().tweak);
      else
        by_hand = left.front().action;
    if (over_ || tick() == recording.ticks) return;
    step(by_hand);
    if (after_each_tick) after_each_tick();
  }
}

// Episodes repeat exactly and ticks are cheap, so playing it again costs less than keeping every state.
void Playback::back() {
  if (tick() == 0) return restart(seed_);
  repeat({seed_, tick() - 1, std::move(interventions_)});
}

Recording Playback::recording() const {
  const auto tweaked =
      std::ranges::find_if(interventions_, [](const Intervention& act) { return act.tweak != 0; });
  const bool cut_short = tweaked != interventions_.end();
  return {seed_, cut_short ? tweaked->tick : tick(), {interventions_.begin(), tweaked}, cut_short};
}

Picture Playback::picture(std::string switched) const {
  Picture picture{.switched = std::move(switched)};
  session_->draw(picture);
  return picture;
}

}  // namespace gparcade::view
