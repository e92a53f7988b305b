#include "experiments/view/timeline.hpp"

namespace gparcade::view {

Timeline::Timeline(const Arena& arena, Performer performer, Seed seed)
    : arena_(arena), performer_(std::move(performer)) {
  if (!performer_.program.empty()) code_ = compile_code(performer_.program, arena.language(), Tracing::on);
  restart(seed);
}

void Timeline::restart(Seed seed) {
  seed_ = seed;
  events_.clear();
  latest_path_.clear();
  over_ = false;
  session_ = arena_.begin(seed);
  if (code_)
    controller_.emplace(*code_);
  else if (performer_.agent != nullptr)
    policy_ = performer_.agent->begin_episode(seed);
}

void Timeline::step(std::optional<AnyAction> by_hand) {
  if (over_) return;
  Event& event = events_.emplace_back(Event{.by_hand = by_hand.has_value()});
  if (by_hand)
    event.action = session_->asks() ? *by_hand : AnyAction();
  else if (controller_)
    event.action = session_->choice_of(*controller_);
  else if (policy_)
    event.action = session_->choice_of(policy_);
  over_ = !session_->step(event.action);
  if (controller_ && !controller_->trace().empty()) latest_path_ = controller_->trace();
}

bool Timeline::tweak(char key) {
  if ((over_ && key != restart_key) || !session_->tweak(key)) return false;
  events_.push_back({.tweak = key});
  over_ = false;
  return true;
}

// Episodes repeat exactly and ticks are cheap, so playing it again costs less than keeping every state.
void Timeline::back() {
  std::vector<Event> past = std::move(events_);
  while (!past.empty() && past.back().tweak != 0) past.pop_back();
  if (!past.empty()) past.pop_back();
  restart(seed_);
  for (const Event& event : past) {
    if (event.tweak != 0)
      tweak(event.tweak);
    else
      step(event.by_hand ? std::optional(event.action) : std::nullopt);
  }
}

std::optional<AnyAction> Timeline::latest_action() const {
  const auto latest =
      std::find_if(events_.rbegin(), events_.rend(), [](const Event& event) { return event.tweak == 0; });
  return latest == events_.rend() ? std::nullopt : std::optional(latest->action);
}

Recording Timeline::recording() const {
  Recording recording{seed_};
  for (const Event& event : events_) {
    recording.cut_short = event.tweak != 0;
    if (recording.cut_short) break;
    recording.actions.push_back(event.action);
  }
  return recording;
}

Picture Timeline::picture(std::string switched) const {
  Picture picture{.switched = std::move(switched)};
  session_->draw(picture);
  return picture;
}

}  // namespace gparcade::view
