// Programs that play an environment in this process: for a worker, and for `champion.policy()`.

#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "gp/program/reader.hpp"
#include "gp/support/parallel.hpp"
#include "python/native/gym.hpp"

namespace gparcade::python {
namespace {

/// Plays one episode from the observations that it is handed.
class GymPolicy {
 public:
  GymPolicy(std::shared_ptr<const Gym> game, std::shared_ptr<const Arena> arena, Strategy strategy)
      : game_(std::move(game)), arena_(std::move(arena)), strategy_(std::move(strategy)) {}
  /// A new one, for another episode.
  GymPolicy(const GymPolicy& other) : GymPolicy(other.game_, other.arena_, other.strategy_) {}

  nb::object operator()(nb::handle observation) {
    game_->spaces.read(observation, play_.state.observation);
    return game_->spaces.for_step(play_.begin_tick(interpreter_.decide(run_, play_.now)));
  }

 private:
  std::shared_ptr<const Gym> game_;
  std::shared_ptr<const Arena> arena_;  ///< Its language has the functions that the code calls.
  Strategy strategy_;
  Playthrough<Gym> play_{*game_, Episode(game_->spaces.sensors.size())};
  Execution run_{*strategy_.code()};
  Interpreter interpreter_;
};

class GymPlayer {
 public:
  explicit GymPlayer(const nb::object& spaces) : GymPlayer(Gym{Spaces(spaces)}) {}
  GymPlayer(const nb::object& spaces, const nb::object& recipe, nb::object heartbeat)
      : GymPlayer(Gym{Spaces(spaces), std::make_shared<Stable>(recipe, Spaces(spaces))}) {
    game_->stable->records = true;
    game_->stable->heartbeat = shared(std::move(heartbeat));
  }

  /// The score and the steps of each episode, program by program.
  std::vector<std::tuple<double, std::int64_t>> play(const std::vector<nb::bytes>& programs,
                                                     std::vector<Seed> seeds) const {
    std::vector<std::tuple<double, std::int64_t>> results;
    with_threads(1, [&] {
      for (const nb::bytes& program : programs)
        for (const Outcome& outcome : arena_->score(compile(program), seeds))
          results.emplace_back(outcome.score, outcome.ticks);
    });
    return results;
  }

  GymPolicy policy_of_nodes(const nb::bytes& program) const { return {game_, arena_, compile(program)}; }
  GymPolicy policy_of_text(const std::string& name, const std::string& text) const {
    return {game_, arena_, arena_->compile(read_program({name, text}, arena_->language()))};
  }

 private:
  explicit GymPlayer(Gym game) : game_(std::make_shared<const Gym>(std::move(game))) {
    auto arena = std::make_shared<GameArena<Gym>>("gym", [&] { return *game_; });
    arena->manual.language.set_registers(max_registers);
    arena_ = std::move(arena);
  }

  Strategy compile(const nb::bytes& nodes) const {
    Program program(nodes.size() / sizeof(Node));
    std::memcpy(program.data(), nodes.data(), nodes.size());
    return arena_->compile(program);
  }

  std::shared_ptr<const Gym> game_;
  std::shared_ptr<const Arena> arena_;
};

}  // namespace

void bind_players(nb::module_& module) {
  nb::class_<GymPolicy>(module, "Policy")
      .def("__call__", &GymPolicy::operator())
      .def("fresh", [](const GymPolicy& policy) { return policy; });
  nb::class_<GymPlayer>(module, "Player")
      .def(nb::init<const nb::object&>())
      .def(nb::init<const nb::object&, const nb::object&, nb::object>())
      .def("play", &GymPlayer::play)
      .def("policy_of_nodes", &GymPlayer::policy_of_nodes)
      .def("policy_of_text", &GymPlayer::policy_of_text);
}

}  // namespace gparcade::python
