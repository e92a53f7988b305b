#pragma once

#include <fmt/core.h>

#include "gp/compile/controller.hpp"
#include "gp/play/arena.hpp"
#include "gp/play/playthrough.hpp"

namespace gparcade {

template <class G>
class GameSession final : public Session {
 public:
  GameSession(const G& game, Seed seed) : play_(game, game.start(seed)) {}

  std::unique_ptr<Session> clone() const override { return std::make_unique<GameSession>(*this); }
  Moment& moment() override { return play_.now; }
  bool asks() const override { return play_.asks(); }
  bool step(Action action) override { return play_.step(action); }
  Outcome outcome() override { return play_.outcome(); }
  std::string trace_row() override {
    if constexpr (requires { G::trace_columns; }) return play_.now.game.trace_row(play_.state);
    return fmt::format("{}", outcome().score);
  }

  void draw([[maybe_unused]] Picture& picture) const override {
    if constexpr (requires { play_.now.game.draw(play_.state, picture); })
      play_.now.game.draw(play_.state, picture);
  }
  std::optional<Action> steer([[maybe_unused]] const Pad& pad) const override {
    if constexpr (requires { play_.now.game.steer(play_.state, pad); })
      return play_.now.game.steer(play_.state, pad);
    return std::nullopt;
  }
  bool tweak([[maybe_unused]] char key) override {
    if constexpr (requires { play_.now.game.tweak(play_.state, key); })
      return play_.now.game.tweak(play_.state, key);
    return false;
  }

 private:
  Playthrough<G> play_;
};

/// The arena of the game G. It supplies a default for each optional part that G lacks.
template <class G>
class GameArena final : public Arena {
 public:
  explicit GameArena(Settings& options) : game_(make_game(options)) {
    name = G::name;
    Table<G> table(manual);
    G::declare(table);
    if constexpr (requires { game_.has_chance(); }) has_chance = game_.has_chance();
    if constexpr (requires { game_.can_be_won(); }) can_be_won = game_.can_be_won();
    if constexpr (requires { game_.perfect_score(); }) perfect_score = game_.perfect_score();
    if constexpr (requires { G::trace_columns; }) trace_columns = G::trace_columns;
    plays_automata_ = requires(Batch& batch) { game_.play_batch(batch); };
  }

  std::unique_ptr<Session> begin(Seed seed) const override {
    return std::make_unique<GameSession<G>>(game_, seed);
  }

  std::optional<Action> parse_action(std::string_view text) const override {
    if constexpr (requires { G::parse_action(text); }) return G::parse_action(text);
    const std::optional<PrimitiveId> id = language().find(lower_case(text));
    return id && language()[*id].op == Op::move ? std::optional(language()[*id].move) : std::nullopt;
  }
  std::string action_name(Action action) const override {
    if constexpr (requires { G::action_name(action); }) return G::action_name(action);
    for (const Primitive& primitive : language().primitives())
      if (primitive.op == Op::move && primitive.move == action) return primitive.name;
    return std::to_string(action);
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
  static G make_game([[maybe_unused]] Settings& options) {
    if constexpr (!std::is_aggregate_v<G> && std::constructible_from<G, Settings&>)
      return G(options);
    else
      return G{};
  }

  void play_automata([[maybe_unused]] Batch& batch) const override {
    if constexpr (requires { game_.play_batch(batch); }) game_.play_batch(batch);
  }

  void play_one_by_one(Batch& batch) const override {
    while (const std::optional<Match> match = batch.take()) {
      Playthrough<G> play(game_, batch.episodes().start(game_, match->episode));
      if (const auto* code = std::get_if<std::shared_ptr<const Code>>(&match->strategy->form)) {
        *match->outcome = play.finish(Controller(**code), batch.mode());
      } else {
        const Agent& agent = *std::get<const Agent*>(match->strategy->form);
        *match->outcome =
            play.finish(agent.begin_episode(batch.episodes().seed(match->episode)), batch.mode());
      }
    }
  }

  G game_;
};

}  // namespace gparcade
