#include "experiments/config/config.hpp"

#include <fmt/ranges.h>

#include "experiments/config/presets.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/evaluate/actions_file.hpp"
#include "experiments/setup/experiment.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

Experiment experiment_of(const std::string& yaml) {
  const ScratchFolder folder;
  return Experiment(load_config(folder.write("my.yaml", yaml)));
}

std::string resolved(const std::string& yaml) { return yaml_text(experiment_of(yaml).settings.resolved()); }
std::string fault_in(const std::string& yaml) {
  return rejection([&] { experiment_of(yaml); });
}

const std::string snake = "game: {name: snake}\n";

}  // namespace

TEST_CASE("every preset loads, has a summary, and resolves to a config that resolves to itself") {
  for (const Preset& preset : presets()) {
    INFO(preset.name);
    const std::string text = yaml_text(Experiment(load_config(preset.name)).settings.resolved());
    CHECK(resolved(text) == text);
    CHECK_FALSE(preset.summary.empty());
  }
}

TEST_CASE("a config lies over what it extends, and --set over both") {
  const ScratchFolder folder;
  folder.write("base/first.yaml", "extends: ant/koza\nseed: 5\npopulation: {max_depth: 9}\n");
  Value config =
      load_config(folder.write("second.yaml", "extends: base/first.yaml\npopulation: {max_nodes: 70}\n"));
  assign(config, "seed=6");
  assign(config, "primitives.without=[do3]");
  const Experiment experiment(config);
  CHECK(experiment.plan.seed == 6);
  CHECK(experiment.plan.breeding.size == 1024);
  CHECK(experiment.plan.breeding.architecture.limits.max_depth == 9);
  CHECK(experiment.plan.breeding.architecture.limits.max_nodes == 70);
  CHECK(experiment.plan.breeding.primitives.members().size() == 5);
}

TEST_CASE("a config may be typed loosely") {
  CHECK(resolved("game:\r  name: snake\r") == resolved(snake));
  const std::string clean = resolved(snake + "population: {size: 100}\nstop: {seconds: 5}\n");
  CHECK(resolved("\xEF\xBB\xBF---\r\nGame: Snake \r\n\r\nPopulation.Size: '100'\r\nstop:\r\n  seconds: 5.0 # "
                 "s\r\n...\r\n") == clean);
}

TEST_CASE("a stop in seconds lifts the default limit on generations") {
  CHECK(experiment_of(snake).plan.stop.generations == 50);
  CHECK_FALSE(experiment_of(snake + "stop: {seconds: 5}").plan.stop.generations);
  CHECK_THAT(fault_in(snake + "stop: {generations: null}"), contains("never end"));
}

TEST_CASE("a perfect target follows the board") {
  CHECK(experiment_of("extends: snake").plan.stop.target == 211);
  CHECK(experiment_of("extends: snake\ngame: {width: 30}").plan.stop.target == 321);
  CHECK(experiment_of("extends: ant\ngame: {level: long-road}").plan.stop.target == 213);
}

TEST_CASE("a faulty config is refused with its line and cause") {
  CHECK_THAT(fault_in(snake + "population:\n  sise: 5"),
             contains("my.yaml:3: unknown key 'population.sise'; did you mean 'population.size'?"));
  CHECK_THAT(fault_in(snake + "seed: 1\nseed: 2"), contains("my.yaml:3: the key 'seed' is repeated"));
  CHECK_THAT(fault_in(snake + "population:\n  size: 0"),
             contains("my.yaml:3: population.size: expected a whole number"));
  CHECK_THAT(fault_in(snake + "primitives:\n  - do\n  - turn-lift"),
             contains("my.yaml:4: unknown primitive"));
  CHECK_THAT(fault_in(snake + "primitives: [do]"),
             contains("my.yaml:2: primitives: this set cannot build a tree"));
  CHECK_THAT(fault_in(snake + "stop:\n\tseconds: 1"),
             contains("my.yaml:3: this line is indented with a tab"));
  CHECK_THAT(fault_in(snake + "stop: {seconds: 1"), contains("my.yaml:2: this is not valid YAML"));
  CHECK_THAT(fault_in(snake + "---\nseed: 2"), contains("my.yaml:3: a config is one YAML document"));
  CHECK_THAT(fault_in(snake + "stages: {../up: {generations: 1}}"), contains("my.yaml:2: a dot in a key"));
  CHECK_THAT(fault_in("game: {name: snek}"), contains("did you mean 'snake'?"));
  CHECK_THAT(fault_in("seed: 1"), contains("my.yaml:1: game.name: no game is named"));
  CHECK_THAT(fault_in(""), contains("my.yaml:1: a config is a map"));
}

TEST_CASE("configs past the limits are refused") {
  std::string bomb = "a0: &a0 [x, x, x, x]\n";
  for (int i = 1; i < 25; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}]\n", i, i - 1);
  CHECK_THAT(fault_in(bomb), contains("more than 50000 values"));
  const auto list_of = [](const std::string& item, int count) {
    return fmt::format("[{}]", fmt::join(std::vector(count, item), ","));
  };
  CHECK_THAT(fault_in("a: " + list_of("x", 2001)), contains("more than 2000 items"));
  CHECK_THAT(fault_in("a: " + std::string(4097, 'x')), contains("longer than 4096 bytes"));
  CHECK_THAT(fault_in("a: &a " + std::string(4000, 'x') + "\nb: " + list_of("*a", 300)),
             contains("more than 1 MiB of text"));
  CHECK_THAT(fault_in("a: &a [*a]"), contains("nested more than 32"));
  CHECK_THAT(fault_in("a: " + std::string(50'000, '[')), contains("nested more than 32"));
  CHECK_THAT(fault_in(snake + std::string(2 << 20, ' ')), contains("larger than the limit"));
  CHECK_THAT(fault_in("extends: my.yaml"), contains("the chain is a loop"));
}

TEST_CASE("an actions file reads the same however it was saved") {
  const Experiment experiment = experiment_of(snake);
  const auto read = [&](const std::string& text) {
    return read_actions({"moves.csv", text}, *experiment.arena);
  };
  const std::vector<AnyAction> clean = read("tick,action\n1,F\n2,L\n3,R\n");
  CHECK(clean.size() == 3);
  CHECK(read("My game;\r\n\r\n\"Tick\";\"Action\"\r\n1;\"f\"\r\n;\r\n2; l \r\n3;R") == clean);
  CHECK(read("action\tnote\nF\t\"a, b\"\nL\nR\n") == clean);
  CHECK_THAT(rejection([&] { read("action\nF\nX\n"); }),
             contains("moves.csv:3: 'X' is not an action of snake"));
  CHECK_THAT(rejection([&] { read("tick,action\n1\n"); }), contains("moves.csv:2: this row has no action"));
  CHECK(read("note,action\n\"two\nlines\",F\na;b,L\n,R\n") == clean);
  CHECK_THAT(rejection([&] { read("F\nL\n"); }), contains("no header"));
}

}  // namespace gparcade::test
