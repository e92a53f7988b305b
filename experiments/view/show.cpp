#include "experiments/view/show.hpp"

#include <fmt/core.h>

#include <utility>

#include "experiments/view/captions.hpp"
#include "experiments/view/motion.hpp"

namespace gparcade::view {
namespace {

/// A game that declares no keys is played in turns, with a digit for each of its fixed actions.
std::map<char, const Primitive*> actions_by_digit(const Language& language) {
  std::map<char, const Primitive*> actions;
  for (char digit = '1'; const Primitive& primitive : language.primitives())
    if (primitive.op == Op::move && digit <= '9') actions[digit++] = &primitive;
  return actions;
}

Controls controls_of(const Arena& arena) {
  Controls controls;
  arena.declare_controls(controls);
  if (!controls.buttons.empty()) return controls;
  for (const auto& [digit, action] : actions_by_digit(arena.language())) {
    controls.buttons.push_back({digit, action->name});
    controls.steering = Controls::Steering::turns;
  }
  return controls;
}

AnyAction action_of(const Pad& pad, const Session& session, const Language& language) {
  if (const std::optional<AnyAction> action = session.steer(pad)) return *action;
  for (const auto& [digit, action] : actions_by_digit(language))
    if (pad.holds(digit)) return action->move;
  return 0;
}

}  // namespace

Show::Show(const Arena& arena, const Performer& performer, const Opening& opening, bool latches)
    : arena_(arena),
      performer_(performer),
      controls_(controls_of(arena)),
      timeline_(arena, performer, opening.seed),
      gamepad_(controls_, latches),
      panel_(arena, performer.program),
      speed_(opening.speed),
      paused_(opening.paused),
      by_hand_(!performer.exists()),
      waiting_(by_hand_) {
  while (timeline_.tick() < opening.tick && !timeline_.over()) timeline_.step();
}

void Show::press(char key) {
  const bool is_switch = std::any_of(controls_.switches.begin(), controls_.switches.end(),
                                     [key](const Controls::Switch& declared) { return declared.key == key; });
  if (key == 0) return;
  if (std::exchange(helping_, false) && key != 'q') return;
  if (by_hand_ && gamepad_.press(key)) {
    waiting_ = false;
    if (takes_turns() && runs()) step(true);
  } else if (is_switch && timeline_.tweak(key)) {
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
      timeline_.back();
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
    case restart_key: restart(timeline_.seed()); break;
    case 'n': restart(timeline_.seed() + 1); break;
    case '?': helping_ = true; break;
    case 'q': quit_ = true; break;
    default: break;
  }
}

bool Show::pass(double seconds) {
  const std::int64_t first = timeline_.tick();
  double due = phase_ + seconds * controls_.ticks_per_second * speed_;
  // From rest, the first tick is played at once and none is owed.
  if (phase_ >= 1) due = 1;
  for (; due >= 1 && runs() && !takes_turns(); due -= 1) step(due < 2);
  phase_ = std::min(due, 1.0);
  return timeline_.tick() != first;
}

void Show::step(bool glides) {
  if (timeline_.over()) return;
  Picture before = glides ? now_ ? std::move(*now_) : timeline_.picture(switched_) : Picture{};
  timeline_.step(by_hand_ ? std::optional(action_of(gamepad_.take(), timeline_.session(), arena_.language()))
                          : std::nullopt);
  jumped();
  before_ = std::move(before);
  if (glides) phase_ = 0;
}

void Show::restart(Seed seed) {
  earlier_attempt_ = recording();
  timeline_.restart(seed);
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
  return timeline_.tick() > 0 || earlier_attempt_.actions.empty() ? timeline_.recording() : earlier_attempt_;
}

void Show::refresh() {
  now_ = timeline_.picture(switched_);
  panel_.details = now_->details;
  const bool has_picture = !now_->is_blank();
  // On a tick that needs no decision, the last one stays in view.
  if ((performer_.exists() || !has_picture) && timeline_.session().asks() && !timeline_.over())
    panel_.insight = look_into(timeline_, arena_.language(), performer_.program,
                               performer_.program.empty() || !has_picture);
  panel_.insight.lit.resize(performer_.program.size());
}

Screen Show::screen(bool smooth) {
  if (!now_) refresh();
  const bool glides = smooth && is_gliding() && !before_.figures.empty();
  Screen screen{glides ? in_between(before_, *now_, static_cast<float>(phase_)) : *now_,
                status_line(timeline_.session().outcome(), *now_, controls_.ticks_per_second), footer()};
  screen.status.insert(screen.status.begin(), {arena_.name + "  ", Colour::cyan});
  if (performer_.exists() || !screen.has_picture() || !panel_.details.empty()) screen.panel = &panel_;
  screen.notice = notice();
  return screen;
}

TextLine Show::footer() const {
  const std::optional<AnyAction> latest = timeline_.latest_action();
  TextLine line{{"? keys  ", Colour::grey},
                {fmt::format("seed {}  tick {}  ", timeline_.seed(), timeline_.tick())},
                {paused_ ? "paused  " : "", Colour::orange},
                {speed_ != 1 ? fmt::format("speed x{}  ", speed_) : "", Colour::orange}};
  if (latest) line.push_back({fmt::format("last {:<4} ", arena_.action_name(*latest))});
  line.push_back({by_hand_ ? "you play" : performer_.name, Colour::cyan});
  if (gamepad_.holds_keys())
    for (const char key : gamepad_.keys_down()) line.push_back({" [" + key_name(key) + ']', Colour::yellow});
  return line;
}

TextLines Show::notice() const {
  if (helping_) return help_notice(controls_, gamepad_.holds_keys(), performer_.exists());
  if (timeline_.over())
    return end_notice(timeline_.session().outcome(), arena_.can_be_won, controls_.ticks_per_second);
  return waiting_ ? start_notice(controls_, gamepad_.holds_keys()) : TextLines{};
}

}  // namespace gparcade::view
