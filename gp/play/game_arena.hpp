#pragma once

#include <fmt/format.h>

#include "gp/compile/interpreter.hpp"
#include "gp/play/arena.hpp"
#include "gp/play/batch_game.hpp"
#include "gp/play/fleet.hpp"
#include "gp/play/game_session.hpp"
#include "gp/play/shared_episode.hpp"

namespace gparcade {

/// The arena of the game G. It supplies a default for each optional part that G lacks.
template <class G>
class GameArena final : public Arena {
 public:
  /// `make()` gives the game.
  template <class Make>
  GameArena(const std::string& game_name, Make make) : game_(make()) {
    name = game_name;
    Table<DeclaredAs<G>> table(manual);
    game_.declare(table);
    check_kind_of_action();
    abilities_ = {.has_memory = has_memory,
                  .forks = std::copyable<typename G::State>,
                  .steps_many = StepsMany<G> || steps_as_vectors};
    if constexpr (!has_memory) abilities_.notes_by = NotesBy::actions;
    if constexpr (requires { G::notes_by; }) abilities_.notes_by = G::notes_by;
    if constexpr (requires { game_.thread_safe(); }) thread_safe = game_.thread_safe();
    if constexpr (requires { game_.dear_ticks(); }) dear_ticks = game_.dear_ticks();
    if constexpr (requires { game_.has_chance(); }) has_chance = game_.has_chance();
    if constexpr (requires { game_.can_be_won(); }) can_be_won = game_.can_be_won();
    if constexpr (requires { game_.perfect_score(); }) perfect_score = game_.perfect_score();
    if constexpr (requires { game_.trace_columns; }) trace_columns = game_.trace_columns;
  }

  const std::type_info& game_type() const override { return typeid(G); }

  std::unique_ptr<Session> begin(Seed seed) const override {
    return std::make_unique<GameSession<G>>(game_, manual, seed);
  }

  std::optional<AnyAction> parse_action(std::string_view text) const override {
    if constexpr (requires { game_.parse_action(text); }) return game_.parse_action(text);
    return Arena::parse_action(text);
  }

  std::string action_name(const AnyAction& action) const override {
    if constexpr (requires { game_.action_name(action.code); }) return game_.action_name(action.code);
    return Arena::action_name(action);
  }

  std::optional<std::string> describe_level([[maybe_unused]] Seed seed) const override {
    if constexpr (requires { game_.describe_level(seed); }) return game_.describe_level(seed);
    return std::nullopt;
  }
  std::optional<bool> winnable([[maybe_unused]] Seed seed) const override {
    if constexpr (requires { game_.winnable(seed); }) return game_.winnable(seed);
    return std::nullopt;
  }
  std::optional<std::string> dead_end([[maybe_unused]] Seed seed) const override {
    if constexpr (requires { game_.dead_end(seed); }) return game_.dead_end(seed);
    return std::nullopt;
  }
  std::optional<std::string> level_source([[maybe_unused]] Seed seed) const override {
    if constexpr (requires { game_.level_source(seed); }) return game_.level_source(seed);
    return std::nullopt;
  }
  std::optional<std::string> preview([[maybe_unused]] const Preview& request) const override {
    if constexpr (requires { game_.preview(request); }) return game_.preview(request);
    return std::nullopt;
  }
  void declare_controls([[maybe_unused]] Controls& controls) const override {
    if constexpr (requires { game_.declare_controls(controls); }) game_.declare_controls(controls);
  }

 private:
  static constexpr bool has_memory = requires { typename DeclaredAs<G>::Memory; };
  static constexpr bool steps_as_vectors =
      HasLaneRules<G> && !has_memory && !requires { &G::asks; } && !requires { &G::hopeless; };

  void check_kind_of_action() const {
    const bool declares_reals = language().real_action() != nullptr;
    if (declares_reals ? StepsWith<G, detail::OnlyAction> : StepsWith<G, RealAction>)
      throw std::logic_error(name + ": a `step` that takes a RealAction and `real_action` need each other");
  }

  bool batch_gives_all() const {
    return BatchKnowsOutcome<G> &&
           std::ranges::none_of(manual.measures, [](const auto& measure) { return bool(measure.take); });
  }

  bool plays_automata() const override { return BatchShowsStates<G> || batch_gives_all(); }

  void prepare_automata([[maybe_unused]] Batch& batch) const override {
    if constexpr (BatchShowsStates<G>) {
      if (batch_gives_all()) return;
      batch.appraise = [this](const void* state, std::int64_t ticks) {
        Playthrough<G> ended(game_, *static_cast<const typename G::State*>(state));
        ended.now.tick = ticks;
        return ended.outcome(manual);
      };
    }
  }

  void play_automata([[maybe_unused]] Batch& batch) const override {
    if constexpr (HasBatchPlayer<G>) game_.play_batch(batch);
  }

  void play_one_by_one(Batch& batch) const override {
    Interpreter interpreter;
    while (const std::optional<Match> match = batch.take()) {
      Playthrough<G> play(game_, batch.episodes().start(game_, match->episode));
      if (const Code* code = match->strategy->code()) {
        Execution run(*code);
        play.finish([&](Moment& now) { return interpreter.decide(run, now); }, batch.mode());
      } else {
        const Agent& agent = *std::get<const Agent*>(match->strategy->form);
        play.finish(agent.begin_episode(batch.episodes().seed(match->episode)), batch.mode());
      }
      *match->outcome = play.outcome(manual);
    }
  }

  std::unique_ptr<SharedEpisode> begin_shared([[maybe_unused]] const Batch& batch,
                                              [[maybe_unused]] std::size_t episode) const override {
    if constexpr (std::copyable<typename G::State>)
      return std::make_unique<GameSharedEpisode<G>>(game_, manual, batch.episodes().start(game_, episode),
                                                    batch.mode());
    return nullptr;
  }

  std::unique_ptr<LaneFleet> open_fleet([[maybe_unused]] const Batch& batch) const override {
    if constexpr (steps_as_vectors)
      return std::make_unique<VectorFleet<G>>(game_, manual, batch);
    else if constexpr (!has_memory || StepsMany<G>)
      return std::make_unique<GameFleet<G>>(game_, manual, batch);
    else
      return nullptr;
  }

  G game_;
};

}  // namespace gparcade
