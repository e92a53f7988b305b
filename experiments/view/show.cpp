#include "experiments/view/show.hpp"

#include <fmt/format.h>

#include <utility>

#include "experiments/io/interrupt.hpp"
#include "experiments/view/captions.hpp"
#include "experiments/view/motion.hpp"
#include "experiments/view/steering.hpp"

namespace gparcade::view {

Show::Show(const Arena& arena, const Performer& performer, const Opening& opening, bool latches)
    : arena_(arena),
      performer_(performer),
      controls_(controls_of(arena)),
      playback_(arena, performer, opening.seed),
      gamepad_(controls_, latches),
      panel_(arena, performer.program),
      speed_(opening.speed),
      paused_(opening.paused),
      by_hand_(!performer.exists()),
      waiting_(by_hand_) {
  while (playback_.tick() < opening.tick && !playback_.over() && !interrupt_requested()) playback_.step();
}

void Show::press(char key) {
  const bool is_switch = std::any_of(controls_.switches.begin(), controls_.switches.end(),
                                     [key](const Controls::Switch& declared) { return declared.key == key; });
  if (key == 0) return;
  if (std::exchange(helping_, false) && key != 'q') return;
  if (by_hand_ && gamepad_.press(key)) {
    waiting_ = false;
    if (takes_turns() && runs()) step(true);
  } else if (is_switch && playback_.tweak(key)) {
    key == restart_key ? restarted() : jumped();
  } else if (is_switch && key != restart_key) {
    switched_ += key;
    jumped();
  } else {
    command(key);
  }
}

void Show::command(char key) {
  switch (key) {
    case ' ':
      if (!by_hand_) paused_ = !paused_;
      if (gamepad_.holds_keys()) gamepad_.let_go();
      waiting_ = false;
      break;
    case 'p': paused_ = !paused_; break;
    case '.':
      paused_ = true;
      waiting_ = false;
      step(false);
      break;
    case ',':
      paused_ = true;
      playback_.back();
      jumped();
      break;
    case '+':
    case '=': speed_ = std::min(speed_ * 2, speeds.high); break;
    case '-': speed_ = std::max(speed_ / 2, speeds.low); break;
    case 't':
      if (!performer_.exists()) break;
      by_hand_ = !by_hand_;
      waiting_ = false;
      speed_ = std::min(speed_, 1.0);
      gamepad_.let_go();
      break;
    case restart_key: restart(playback_.seed()); break;
    case 'n': restart(playback_.seed() + 1); break;
    case '?': helping_ = true; break;
    case 'q': quit_ = true; break;
    default: break;
  }
}

bool Show::pass(double seconds) {
  const std::int64_t first = playback_.tick();
  double due = phase_ + seconds * controls_.ticks_per_second * speed_;
  // From rest, the first tick is played at once and none is owed.
  if (phase_ >= 1) due = 1;
  for (; due >= 1 && runs() && !takes_turns(); due -= 1) step(due < 2);
  phase_ = std::min(due, 1.0);
  return playback_.tick() != first;
}

void Show::step(bool glides) {
  if (playback_.over()) return;
  Picture before = glides ? now_ ? std::move(*now_) : playback_.picture(switched_) : Picture{};
  playback_.step(by_hand_ ? std::optional(action_of(gamepad_.take(), playback_.session(), arena_.language()))
                          : std::nullopt);
  jumped();
  before_ = std::move(before);
  if (glides) phase_ = 0;
}

void Show::restart(Seed seed) {
  earlier_attempt_ = recording();
  playback_.restart(seed);
  restarted();
}

void Show::restarted() {
  gamepad_.let_go();
  panel_.insight = {};
  waiting_ = by_hand_;
  jumped();
}

void Show::jumped() {
  before_ = {};
  now_.reset();
}

Recording Show::recording() const {
  return playback_.tick() > 0 || earlier_attempt_.ticks == 0 ? playback_.recording() : earlier_attempt_;
}

void Show::refresh() {
  now_ = playback_.picture(switched_);
  panel_.details = now_->details;
  const bool has_picture = !now_->is_blank();
  // On a tick that needs no decision, the last one stays in view.
  if ((performer_.exists() || !has_picture) && playback_.session().asks() && !playback_.over())
    panel_.insight = look_into(playback_, arena_.language(), performer_.program,
                               performer_.program.empty() || !has_picture);
  panel_.insight.lit.resize(performer_.program.size());
}

Screen Show::screen(bool smooth) {
  if (!now_) refresh();
  const bool glides = smooth && is_gliding() && !before_.figures.empty();
  Screen screen{glides ? in_between(before_, *now_, static_cast<float>(phase_)) : *now_,
                status_line(playback_.session().outcome(), *now_, controls_.ticks_per_second), footer()};
  screen.status.insert(screen.status.begin(), {arena_.name + "  ", Colour::cyan});
  if (performer_.exists() || !screen.has_picture() || !panel_.details.empty()) screen.panel = &panel_;
  screen.notice = notice();
  return screen;
}

TextLine Show::footer() const {
  const std::optional<AnyAction> latest = playback_.latest_action();
  TextLine line{{"? keys  ", Colour::grey},
                {fmt::format("seed {}  tick {}  ", playback_.seed(), playback_.tick())},
                {paused_ ? "paused  " : "", Colour::orange},
                {speed_ != 1 ? fmt::format("speed x{}  ", speed_) : "", Colour::orange}};
  if (latest) line.push_back({fmt::format("last {:<4} ", action_text(*latest, arena_))});
  line.push_back({by_hand_ ? "you play" : performer_.name, Colour::cyan});
  if (gamepad_.holds_keys())
    for (const char key : gamepad_.keys_down()) line.push_back({" [" + key_name(key) + ']', Colour::yellow});
  return line;
}

TextLines Show::notice() const {
  if (helping_) return help_notice(controls_, gamepad_.holds_keys(), performer_.exists());
  if (playback_.over())
    return end_notice(playback_.session().outcome(), arena_.can_be_won, controls_.ticks_per_second);
  return waiting_ ? start_notice(controls_, gamepad_.holds_keys()) : TextLines{};
}

}  // namespace gparcade::view
