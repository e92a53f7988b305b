// The game `gym` as the engine meets it. Worker processes play its batches; replays and profiles run in this
// one.

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <atomic>

#include "gp/compile/code.hpp"
#include "gp/program/functions.hpp"
#include "gp/support/cancellation.hpp"
#include "gp/support/parallel.hpp"
#include "python/native/gym.hpp"

namespace gparcade::python {
namespace {

/// A worker compiles the program for itself.
struct CodeWithProgram {
  Code code;
  Program program;
};

/// Some programs in some episodes: what a worker is asked for at one time.
struct Errand {
  std::size_t first_program = 0, programs = 0;
  std::size_t first_episode = 0, episodes = 0;
};

/// Programs of one episode stay together, since they may share its steps. Errands shrink towards the end, so
/// that the workers finish together.
std::vector<Errand> errands_of(std::size_t programs, std::size_t episodes, std::size_t least) {
  std::vector<Errand> errands;
  for (std::size_t done = 0, all = programs * episodes; done < all;) {
    const std::size_t wanted = std::clamp<std::size_t>((all - done) / (2 * thread_count()), least, 4096);
    const std::size_t program = done % programs, episode = done / programs;
    if (program == 0 && 2 * wanted >= programs)
      errands.push_back(
          {0, programs, episode, std::clamp<std::size_t>(wanted / programs, 1, episodes - episode)});
    else
      errands.push_back({program, std::min(wanted, programs - program), episode, 1});
    done += errands.back().programs * errands.back().episodes;
  }
  return errands;
}

class GymArena final : public Arena {
 public:
  /// `opened` is of the class Opened in python/gparcade/_gym.py.
  explicit GymArena(const nb::object& opened)
      : local_("gym",
               [&] {
                 const Spaces spaces(opened.attr("spaces"));
                 return Gym{spaces, std::make_shared<Stable>(opened.attr("recipe"), spaces)};
               }),
        play_in_worker_(shared(opened.attr("play"))),
        least_errand_(nb::cast<std::size_t>(opened.attr("least_errand"))) {
    name = local_.name;
    manual = local_.manual;
    can_be_won = false;
    dear_ticks = true;
    python_policy = nb::cast<std::string>(opened.attr("spaces").attr("policy_source")());
  }

  Strategy compile(Tree program) const override {
    if (has_functions(program, language())) return compile(expand(program, language()).value());
    const Strategy plain = Arena::compile(program);
    const auto both =
        std::make_shared<const CodeWithProgram>(CodeWithProgram{*plain.code(), copy_of(program)});
    return {std::shared_ptr<const Code>(both, &both->code), plain.fingerprint};
  }

  std::vector<Outcome> play(std::span<const Strategy* const> strategies, const Episodes& episodes,
                            Mode /*mode*/) const override {
    std::vector<Outcome> outcomes(strategies.size() * episodes.size());
    const std::vector<Errand> errands = errands_of(strategies.size(), episodes.size(), least_errand_);
    std::atomic<std::size_t> next = 0;
    // Each thread waits for one worker.
    parallel_for(std::min<std::size_t>(thread_count(), errands.size()), [&](std::size_t) {
      try {
        for (std::size_t i = next++; i < errands.size(); i = next++)
          send(errands[i], strategies, episodes, outcomes);
      } catch (...) {
        next = errands.size();
        throw;
      }
    });
    return outcomes;
  }

  std::unique_ptr<Session> begin(Seed seed) const override { return local_.begin(seed); }
  std::optional<AnyAction> parse_action(std::string_view text) const override {
    if (const std::optional<AnyAction> named = Arena::parse_action(text)) return named;
    const std::optional<PrimitiveId> press = language().find("press");
    const std::optional<int> bits = parse_number<int>(text);
    return press && bits >= 0 && bits < 1 << language()[*press].slots.size() ? std::optional<AnyAction>(*bits)
                                                                             : std::nullopt;
  }
  std::optional<std::string> describe_level(Seed /*seed*/) const override { return std::nullopt; }
  std::optional<bool> winnable(Seed /*seed*/) const override { return std::nullopt; }
  std::optional<std::string> dead_end(Seed /*seed*/) const override { return std::nullopt; }
  std::optional<std::string> level_source(Seed /*seed*/) const override { return std::nullopt; }
  std::optional<std::string> preview(const Preview& /*request*/) const override { return std::nullopt; }
  void declare_controls(Controls& /*controls*/) const override {}

 private:
  void send(const Errand& errand, std::span<const Strategy* const> strategies, const Episodes& episodes,
            std::span<Outcome> outcomes) const {
    throw_if_cancelled();
    const nb::gil_scoped_acquire lock;
    nb::list programs, seeds;
    for (const Strategy* strategy : strategies.subspan(errand.first_program, errand.programs)) {
      const Program& program = reinterpret_cast<const CodeWithProgram*>(strategy->code())->program;
      programs.append(nb::bytes(program.data(), program.size() * sizeof(Node)));
    }
    for (std::size_t i = 0; i < errand.episodes; ++i) seeds.append(episodes.seed(errand.first_episode + i));
    try {
      const auto results =
          nb::cast<std::vector<std::tuple<double, std::int64_t>>>((*play_in_worker_)(programs, seeds));
      for (std::size_t i = 0; i < results.size(); ++i) {
        const std::size_t program = errand.first_program + i / errand.episodes,
                          episode = errand.first_episode + i % errand.episodes;
        outcomes[program * episodes.size() + episode] = {.score = std::get<0>(results[i]),
                                                         .ticks = std::get<1>(results[i])};
      }
    } catch (const nb::python_error& error) {
      throw_if_cancelled();
      throw EnvironmentFailure(nb::str(error.value()).c_str());
    }
  }

  GameArena<Gym> local_;
  SharedObject play_in_worker_;
  std::size_t least_errand_;
};

/// Words stay text here. What they mean is for Python to say.
nb::object as_python(const Value& value) {
  if (value.kind == Value::Kind::null) return nb::none();
  if (value.kind == Value::Kind::scalar) return nb::cast(value.text);
  nb::list list;
  nb::dict map;
  for (const Value& item : value.items) {
    list.append(as_python(item));
    map[item.key.c_str()] = as_python(item);
  }
  return value.kind == Value::Kind::list ? nb::object(list) : nb::object(map);
}

std::unique_ptr<Arena> open_gym(Settings& options, const nb::object& opener) {
  const nb::gil_scoped_acquire lock;
  nb::dict keys;
  const auto read = [&](const char* key, std::string_view allowed, std::string_view help) {
    keys[key] = as_python(options.structure(key, allowed, help));
  };
  read("id", "a name, or module:Name", "the Gymnasium environment");
  read("factory", "a function, from Python", "makes the environment, in place of an id");
  read("kwargs", "a map", "its keyword arguments");
  read("sensors", "a list of names",
       "for the numbers of its flattened observation; null is x0, x1 and so on");
  keys["ticks"] = options.optional_integer("ticks", std::nullopt, {1, 1e9},
                                           "the most steps in an episode; null is its own limit");
  keys["timeout"] =
      options.number("timeout", 30, {1, 1e6}, "the seconds after which a step or a reset counts as hung");
  keys["file"] = options.given("id") != nullptr ? options.given("id")->place.file : "";
  try {
    return std::make_unique<GymArena>(opener(**keys));
  } catch (const nb::python_error& error) {
    const bool names_key = nb::hasattr(error.value(), "key");
    options.reject(names_key ? nb::cast<std::string>(error.value().attr("key")) : "id",
                   names_key ? nb::str(error.value()).c_str() : described(error));
  } catch (const std::logic_error& error) {
    options.reject("sensors", error.what());
  }
}

}  // namespace

Catalog catalog_with_gym(nb::object opener) {
  Catalog catalog;
  catalog.add({"gym", "any Gymnasium environment", [opener = shared(std::move(opener))](Settings& options) {
                 return open_gym(options, *opener);
               }});
  return catalog;
}

}  // namespace gparcade::python
