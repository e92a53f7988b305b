#include "gp/play/arena.hpp"

#include <fmt/format.h>
#include <mutex>

#include "gp/compile/code.hpp"
#include "gp/play/levels.hpp"
#include "gp/program/functions.hpp"
#include "gp/program/simplify.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade {
namespace {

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

Strategy Arena::compile(Tree program) const {
  if (const auto* list = dynamic_cast<const LevelsArena*>(this)) return list->compile(program);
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
  if (const auto* list = dynamic_cast<const LevelsArena*>(this))
    return list->play(strategies, episodes, mode);
  std::vector<Outcome> outcomes(strategies.size() * episodes.size());
  if (outcomes.empty()) return outcomes;
  std::vector<Batch::Entrant> automata, others;
  for (std::size_t i = 0; i < strategies.size(); ++i)
    (strategies[i]->automaton() != nullptr ? automata : others)
        .push_back({strategies[i], &outcomes[i * episodes.size()]});

  Batch in_lanes(automata, episodes, mode), one_by_one(others, episodes, mode);
  prepare_automata(in_lanes);
  static std::mutex unsafe_games;
  const auto turn = thread_safe ? std::unique_lock<std::mutex>() : std::unique_lock(unsafe_games);
  parallel_for(std::min<std::size_t>(thread_safe ? thread_count() : 1, outcomes.size()), [&](std::size_t) {
    if (!in_lanes.all_taken()) play_automata(in_lanes);
    play_one_by_one(one_by_one);
  });
  return outcomes;
}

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
