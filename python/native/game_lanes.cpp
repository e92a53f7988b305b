// Episodes of a built-in game that are stepped from outside, for python/gparcade/envs.py.

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "experiments/config/config.hpp"
#include "experiments/setup/game_setup.hpp"
#include "experiments/view/painter.hpp"
#include "experiments/view/palette.hpp"
#include "gp/support/parallel.hpp"
#include "python/native/bridge.hpp"
#include "python/native/observer.hpp"

namespace gparcade::python {
namespace {

template <class Number, int axes = 1>
using Array = nb::ndarray<Number, nb::ndim<axes>, nb::c_contig, nb::device::cpu>;

class GameLanes {
 public:
  /// `config` is YAML with the keys `game` and `primitives`. `actions` are named as in a trace.
  GameLanes(const std::string& config, const std::vector<std::string>& actions, std::vector<int> candidates,
            std::size_t count)
      : GameLanes(Settings(load_config(TextFile{"options", config})), std::move(candidates), count) {
    for (const std::string& name : actions) actions_.push_back(game_.arena->parse_action(name).value());
  }

  GameLanes(const GameLanes&) = delete;

  void reset(std::size_t lane, Seed seed) {
    Lane& own = lanes_.at(lane) = {game_.arena->begin(seed), seed};
    own.now = &own.session->moment();
    own.score = own.session->score();
    observer_.observe(*own.now, row_of(lane));
  }

  /// A lane whose episode is over begins the next, and plays no action.
  void step(const Array<const std::int64_t>& actions, const Array<double>& rewards,
            const Array<bool>& terminated, const Array<bool>& truncated) {
    if (actions.size() != lanes_.size())
      throw InputError(fmt::format("expected {} actions, but there are {}", lanes_.size(), actions.size()));
    if (!lanes_.back().session) throw InputError("call reset before step");
    for (const std::int64_t action : std::span(actions.data(), actions.size()))
      if (static_cast<std::size_t>(action) >= actions_.size())
        throw InputError(fmt::format("{} is no action: they are 0 to {}", action, actions_.size() - 1));
    constexpr std::size_t lanes_per_task = 256;
    std::optional<nb::gil_scoped_release> unlocked;
    if (lanes_.size() > lanes_per_task) unlocked.emplace();
    parallel_chunks(lanes_.size(), lanes_per_task, [&](std::size_t first, std::size_t last) {
      for (std::size_t lane = first; lane < last; ++lane) {
        rewards.data()[lane] = step_lane(lane, actions_[actions.data()[lane]]);
        truncated.data()[lane] =
            lanes_[lane].is_over && std::string_view(lanes_[lane].session->outcome().ending) == "timeout";
        terminated.data()[lane] = lanes_[lane].is_over && !truncated.data()[lane];
      }
    });
  }

  nb::ndarray<nb::numpy, const float> observations() const {
    return nb::ndarray<nb::numpy, const float>(observations_.data(), {lanes_.size(), observer_.names.size()});
  }

  /// Its name, and whether it is a win.
  std::tuple<std::string, bool> ending(std::size_t lane) const {
    const Outcome outcome = session_of(lane).outcome();
    return {outcome.ending, outcome.won};
  }

  /// Its height, its width, and three bytes for each pixel.
  std::tuple<int, int, nb::bytes> picture(std::size_t lane) {
    view::Screen screen{
        .status = {{fmt::format("{}  score {}", game_.arena->name, session_of(lane).score())}}};
    session_of(lane).draw(screen.picture);
    if (!picture_size_) picture_size_ = view::snug_size(screen, {640, 560});
    const view::Canvas canvas = view::paint(screen, *picture_size_);
    std::vector<std::uint8_t> bytes;
    bytes.reserve(3 * canvas.pixels().size());
    for (const std::uint8_t index : canvas.pixels()) {
      const view::Shade& shade = view::palette()[index];
      bytes.insert(bytes.end(), {shade.red(), shade.green(), shade.blue()});
    }
    return {canvas.size().height, canvas.size().width, nb::bytes(bytes.data(), bytes.size())};
  }

  /// The primitive that plays each action, where there is one.
  std::vector<std::optional<std::string>> moves() const {
    std::vector<std::optional<std::string>> names(actions_.size());
    for (const Primitive& primitive : game_.arena->language().primitives())
      if (const auto action = std::ranges::find(actions_, AnyAction(primitive.move));
          primitive.op == Op::move && action != actions_.end())
        names[action - actions_.begin()] = primitive.name;
    return names;
  }

  const Observer& observer() const { return observer_; }

 private:
  struct Lane {
    std::unique_ptr<Session> session;
    Seed seed = 0;
    Moment* now = nullptr;
    double score = 0;
    bool is_over = false;
  };

  GameLanes(Settings settings, std::vector<int> candidates, std::size_t count)
      : game_(*settings.given("")),
        observer_(PrimitiveSet(settings, game_.arena->language()), std::move(candidates)),
        lanes_(count),
        observations_(count * observer_.names.size()) {}

  double step_lane(std::size_t index, const AnyAction& action) {
    Lane& lane = lanes_[index];
    if (lane.is_over) return reset(index, hash_word(lane.seed) >> 16), 0;
    lane.is_over = !lane.session->step(lane.session->asks() ? action : AnyAction());
    // Sensors are not made for a game that is over, so the last observation is the one before.
    if (!lane.is_over) observer_.observe(*lane.now, row_of(index));
    const double before = std::exchange(lane.score, lane.session->score());
    return lane.score - before;
  }

  float* row_of(std::size_t lane) { return &observations_[lane * observer_.names.size()]; }
  Session& session_of(std::size_t lane) const {
    if (!lanes_.at(lane).session) throw InputError("call reset first");
    return *lanes_[lane].session;
  }

  GameSetup game_;
  Observer observer_;
  std::vector<AnyAction> actions_;
  std::vector<Lane> lanes_;
  std::vector<float> observations_;
  std::optional<view::Size> picture_size_;
};

}  // namespace

void bind_game_lanes(nb::module_& module) {
  nb::class_<GameLanes>(module, "GameLanes")
      .def(nb::init<const std::string&, const std::vector<std::string>&, std::vector<int>, std::size_t>())
      .def("reset", &GameLanes::reset)
      .def("step", &GameLanes::step)
      .def("observations", &GameLanes::observations, nb::rv_policy::copy)
      .def("ending", &GameLanes::ending)
      .def("picture", &GameLanes::picture)
      .def("moves", &GameLanes::moves)
      .def("sensors", [](const GameLanes& lanes) { return lanes.observer().names; })
      .def("is_boolean", [](const GameLanes& lanes) { return lanes.observer().is_boolean; });
}

}  // namespace gparcade::python
