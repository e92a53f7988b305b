// Gymnasium's Pendulum-v1: swing a pendulum up with a weak motor, and hold it there.
#include <gparcade.hpp>
#include <numbers>

using namespace gparcade;

struct Pendulum {
  static constexpr auto name = "pendulum";
  static constexpr float pi = std::numbers::pi_v<float>, dt = 0.05F;

  // Written over its type of number, the one `step` also runs many episodes as vector code.
  template <class Number>
  struct StateOf {
    Number angle, speed, cost, ticks;  // The angle is 0 at the top.
  };
  using State = StateOf<float>;

  State start(Seed seed) const {
    Random random(seed);
    return {pi * static_cast<float>(2 * random.unit() - 1), static_cast<float>(2 * random.unit() - 1), 0, 0};
  }

  template <class Number>
  auto step(StateOf<Number>& pole, const RealActionOf<Number>& action) const {
    const Number& torque = action[0];
    pole.cost += pole.angle * pole.angle + 0.1F * pole.speed * pole.speed + 0.001F * torque * torque;
    pole.speed = math::clamp(pole.speed + (15 * math::sin(pole.angle) + 3 * torque) * dt, -8.0F, 8.0F);
    pole.angle += pole.speed * dt;
    pole.angle -= 2 * pi * math::floor((pole.angle + pi) / (2 * pi));
    return (pole.ticks += 1) < 200;
  }

  Outcome outcome(const State& pole) const { return {.score = -pole.cost}; }

  static void declare(Table<Pendulum>& table) {
    table.real_action("torque", "drives the motor", {Slot::real("x", -2, 2)});
    table.number("angle", "from the top, in radians", [](auto& now) { return now.state.angle; });
    table.number("speed", "in radians a second", [](auto& now) { return now.state.speed; });
    table.constants(-4, 4);
    table.set(
        "all", "a formula for the torque",
        {"torque", "add", "subtract", "multiply", "if-less-or-equal", "sin", "angle", "speed", "constant"});
  }
};

int main(int argc, char** argv) { return command_line(argc, argv, Catalog().add_game<Pendulum>()); }
