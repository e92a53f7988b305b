#include "gp/play/arena.hpp"

#include <fmt/ranges.h>
#include <chrono>
#include <mutex>

#include "gp/compile/code.hpp"
#include "gp/play/program_lanes.hpp"
#include "gp/play/shared_play.hpp"
#include "gp/play/way_chooser.hpp"
#include "gp/program/functions.hpp"
#include "gp/program/simplify.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

/// Fewer matches would leave most lanes idle.
constexpr std::size_t least_for_lanes = 8;
/// A way to play is first tried on this part of a batch, if that has enough programs to tell.
constexpr std::size_t sample_divisor = 12, least_sample = 32;

double ticks_of(std::span<const Batch::Entrant> programs, const Episodes& episodes) {
  double ticks = 0;
  for (const Batch::Entrant& program : programs)
    for (const Outcome& outcome : std::span(program.outcomes, episodes.size()))
      ticks += static_cast<double>(outcome.ticks);
  return ticks;
}

/// A spreadsheet may have given them decimal commas. Action 0 is all zeros, whatever the ranges.
std::optional<AnyAction> parse_reals(std::string_view text, const std::vector<Slot>& slots) {
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  const std::vector<std::string_view> numbers = split(pointed, " ");
  if (numbers.size() != slots.size()) return std::nullopt;
  AnyAction action;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const std::optional<float> number = parse_number<float>(numbers[i]);
    if (!number || (*number != 0 && !slots[i].allows(*number))) return std::nullopt;
    action.reals[i] = *number;
  }
  return action;
}

}  // namespace

Arena::Arena() : chooser_(std::make_shared<WayChooser>()) {}

Strategy Arena::compile(Tree program) const {
  if (has_functions(program, language())) return compile(expand(program, language()).value());
  if (plays_automata()) {
    if (std::optional<Automaton> automaton = compile_automaton(program, language())) {
      const Hash fingerprint = automaton->fingerprint();
      return {std::move(*automaton), fingerprint};
    }
  }
  const Program live = simplify(program, language());
  return {compile_code(live, language()), hash_of(live)};
}

std::vector<Outcome> Arena::play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                                 Mode mode) const {
  std::vector<Outcome> outcomes(strategies.size() * episodes.size());
  if (outcomes.empty()) return outcomes;
  std::vector<Batch::Entrant> automata, programs, agents;
  for (std::size_t i = 0; i < strategies.size(); ++i)
    (strategies[i]->automaton() != nullptr ? automata
     : strategies[i]->code() != nullptr    ? programs
                                           : agents)
        .push_back({strategies[i], &outcomes[i * episodes.size()]});

  const auto play_all = [&] {
    Batch batch(automata, episodes, mode);
    prepare_automata(batch);
    on_threads(batch, [&] {
      if (!batch.all_taken()) play_automata(batch);
    });
    if (!programs.empty()) play_programs(std::move(programs), episodes, mode);
    play_in_way(WayToPlay::one_by_one, std::move(agents), episodes, mode);
  };
  if (thread_safe) {
    play_all();
  } else {
    static std::mutex unsafe_games;
    const std::scoped_lock turn(unsafe_games);
    on_this_thread(play_all);
  }
  return outcomes;
}

void Arena::on_threads(const Batch& batch, const std::function<void()>& work) const {
  parallel_for(std::min<std::size_t>(thread_count(), batch.size()), [&](std::size_t) { work(); });
}

void Arena::play_programs(std::vector<Batch::Entrant> programs, const Episodes& episodes, Mode mode) const {
  const bool can_share = abilities_.forks && abilities_.notes_by != NotesBy::anything;
  const bool has_lanes = !abilities_.has_memory || abilities_.steps_many;
  const WayToPlay other = can_share && programs.size() > 1 ? WayToPlay::shared : WayToPlay::one_by_one;
  if (const std::optional<WayToPlay> forced = forced_way_to_play()) {
    const bool possible = *forced == WayToPlay::shared ? can_share : has_lanes;
    return play_in_way(possible ? *forced : WayToPlay::one_by_one, std::move(programs), episodes, mode);
  }
  if (abilities_.steps_many) return play_in_way(WayToPlay::in_lanes, std::move(programs), episodes, mode);
  if (!has_lanes || programs.size() * episodes.size() < least_for_lanes)
    return play_in_way(other, std::move(programs), episodes, mode);

  const auto seconds_for_a_tick = [&](bool in_lanes, std::span<const Batch::Entrant> part) {
    const auto began = std::chrono::steady_clock::now();
    play_in_way(in_lanes ? WayToPlay::in_lanes : other, {part.begin(), part.end()}, episodes, mode);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    return taken.count() / ticks_of(part, episodes);
  };
  const WayChooser::Shape shape(programs.size(), episodes.size());
  auto [in_lanes, hopeless_above] = chooser_->choose(shape);
  std::span<const Batch::Entrant> left = programs;
  if (const std::size_t sample = left.size() / sample_divisor; hopeless_above && sample >= least_sample) {
    if (const double cost = seconds_for_a_tick(in_lanes, left.first(sample)); cost > *hopeless_above) {
      chooser_->note(shape, in_lanes, cost);
      in_lanes = !in_lanes;
    }
    left = left.subspan(sample);
  }
  chooser_->note(shape, in_lanes, seconds_for_a_tick(in_lanes, left));
}

void Arena::play_in_way(WayToPlay way, std::vector<Batch::Entrant> entrants, const Episodes& episodes,
                        Mode mode) const {
  if (way == WayToPlay::shared) {
    const auto loners = std::ranges::stable_partition(entrants, [&](const Batch::Entrant& entrant) {
      return can_share_play(*entrant.strategy->code(), abilities_.notes_by);
    });
    const Batch sharers({entrants.begin(), loners.begin()}, episodes, mode);
    play_shared(sharers, [&](std::size_t episode) { return begin_shared(sharers, episode); });
    entrants.erase(entrants.begin(), loners.begin());
  }
  Batch batch(entrants, episodes, mode);
  // Asked once, since all threads must divide the batch alike.
  const std::size_t threads = thread_count();
  on_threads(batch, [&] {
    if (way == WayToPlay::in_lanes)
      play_programs_in_lanes(batch, threads, *open_fleet(batch), !abilities_.has_memory);
    else
      play_one_by_one(batch);
  });
}

std::unique_ptr<SharedEpisode> Arena::begin_shared(const Batch& /*batch*/, std::size_t /*episode*/) const {
  return nullptr;
}
std::unique_ptr<LaneFleet> Arena::open_fleet(const Batch& /*batch*/) const { return nullptr; }

std::vector<Outcome> Arena::score(const Strategy& strategy, std::vector<Seed> seeds) const {
  return play(std::array{&strategy}, Episodes(std::move(seeds), Episodes::Starts::discard), Mode::scoring);
}

std::optional<AnyAction> Arena::parse_action(std::string_view text) const {
  if (const Primitive* real = language().real_action()) return parse_reals(text, real->slots);
  const std::optional<PrimitiveId> id = language().find(lower_case(text));
  return id && language()[*id].op == Op::move ? std::optional(language()[*id].move) : std::nullopt;
}

std::string Arena::action_name(const AnyAction& action) const {
  if (const Primitive* real = language().real_action())
    return fmt::format("{}", fmt::join(std::span(action.reals).first(real->slots.size()), " "));
  for (const Primitive& primitive : language().primitives())
    if (primitive.op == Op::move && primitive.move == action.code) return primitive.name;
  return std::to_string(action.code);
}

}  // namespace gparcade
