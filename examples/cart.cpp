// A new game, with the whole command line: bring a cart to rest in the middle of its track, quickly.
#include <cmath>
#include <gparcade.hpp>

using namespace gparcade;

struct Cart {
  static constexpr auto name = "cart";
  static constexpr int time_limit = 500;

  struct State {
    double position = 0;
    double velocity = 0;
    int ticks = 0;

    bool centred() const { return std::abs(position) < 0.02 && std::abs(velocity) < 0.02; }
  };

  State start(Seed seed) const {
    Random random(seed);
    return {1.5 * random.unit() - 0.75, 1.5 * random.unit() - 0.75};
  }

  bool step(State& cart, Action push) const {
    cart.position += 0.02 * cart.velocity;
    cart.velocity += 0.01 * push;
    return ++cart.ticks < time_limit && !cart.centred();
  }

  Outcome outcome(const State& cart) const {
    return {.score = 1.0 * (time_limit - cart.ticks), .won = cart.centred()};
  }

  // Optional: what `watch` and the report show.
  void draw(const State& cart, Picture& picture) const {
    picture.frame(21, 1, {16 * static_cast<float>(10 + 7 * cart.position), 0, 16, 16});
    picture.figures.push_back({{"#", "..", Colour::slate}, picture.cell(10, 0)});
    picture.figures.push_back({{"#### #### e..e", "[]", Colour::orange}, picture.focus});
  }

  static void declare(Table<Cart>& table) {
    table.action("push-left", "speeds the cart up to the left", -1);
    table.action("push-right", "speeds the cart up to the right", +1);
    table.number("position", "to the right of the middle", [](auto& now) { return now.state.position; });
    table.number("velocity", "to the right", [](auto& now) { return now.state.velocity; });
    table.set(
        "all", "compares sums and products of the sensors",
        {"push-left", "push-right", "if", "less", "add", "multiply", "position", "velocity", "constant"});
  }
};

int main(int argc, char** argv) { return command_line(argc, argv, Catalog().add_game<Cart>()); }
