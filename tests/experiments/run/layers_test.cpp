#include "experiments/config/config.hpp"
#include "experiments/config/sweep.hpp"
#include "experiments/config/yaml.hpp"
#include "experiments/setup/experiment.hpp"
#include "gp/support/csv_reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {
namespace {

using Words = std::vector<std::string>;

Value config_of(const std::string& yaml, const Words& assignments = {}) {
  const ScratchFolder folder;
  Value config = load_config(folder.write("my.yaml", yaml));
  Value changes;
  for (const std::string& assignment : assignments) assign(changes, assignment);
  overlay(config, changes);
  return config;
}

std::string meaning_of(const std::string& yaml, const Words& assignments = {}) {
  return shown(Experiment(config_of(yaml, assignments)).settings.effective());
}

std::string fault_in_layers(const std::string& yaml, const Words& assignments = {}) {
  return rejection([&] { meaning_of(yaml, assignments); });
}

}  // namespace

TEST_CASE("a dotted key adds to a single value or list, in any order and any layer") {
  const std::string wide = meaning_of("game: {name: snake, width: 30}");
  CHECK(meaning_of("game: snake\ngame.width: 30") == wide);
  CHECK(meaning_of("game.width: 30\ngame: snake") == wide);
  CHECK(meaning_of("game: ant", {"game=snake", "game.width=30"}) == wide);
  CHECK(meaning_of("game: ant", {"game.width=30", "game=snake"}) == wide);

  const std::string less = meaning_of("game: snake\nprimitives: {set: init, without: [do]}");
  CHECK(meaning_of("game: snake\nprimitives: init\nprimitives.without: [do]") == less);
  CHECK(meaning_of("game: snake\nprimitives.without: [do]\nprimitives: [init]") == less);
  CHECK(meaning_of("game: snake\nprimitives.with: [do3]", {"primitives=init", "primitives.without=do"}) ==
        less);
  CHECK(meaning_of("game: snake\nstop.seconds: 5\nstop: {target: 3}") ==
        meaning_of("game: snake\nstop: {seconds: 5, target: 3}"));
  CHECK(meaning_of(
            "game: {name: ant, level: long-road}\nstages.easy: {game: ant, game.steps: 9, generations: 1}") ==
        meaning_of("game: {name: ant, level: long-road}\nstages.easy: {game.steps: 9, generations: 1}"));
}

TEST_CASE("an island's own set replaces the run's, also after the config was stored") {
  const Experiment experiment(
      config_of("game: ant\nprimitives.without: [do]\nislands.variants: [{primitives: koza, "
                "primitives.weights.do3: 2}]"));
  CHECK(experiment.plan.variants[0].primitives.members().size() == 6);
  CHECK(meaning_of(yaml_text(experiment.settings.resolved())) == shown(experiment.settings.effective()));
}

TEST_CASE("what a config says is never dropped") {
  const auto [yaml, cause] = GENERATE(table<std::string, std::string>({
      {"game: snake\nselection: lexicase\nselection.elites: 2", "selection is 'lexicase'"},
      {"game: snake\nselection.elites: 2\nselection: lexicase", "selection is 'lexicase'"},
      {"extends: ant\nislands.count.size: 2", "count.size cannot be set"},
      {"game: snake\ngame.name: ant", "my.yaml:2: the key 'game.name' is repeated"},
      {"game: snake\nstop.seconds: 1\nstop: {seconds: 2}", "my.yaml:3: the key 'stop.seconds' is repeated"},
      {" game: ant\nseed: 5", "my.yaml:1: this line is indented more than line 2"},
      {"{game: ant}\nseed: 5", "my.yaml:2:"},
      {"game: ant\n---\n---\nseed: 5", "my.yaml:4:"},
      {", game: ant", "my.yaml:1:"},
      {"game: ant\n<<: 5", "my.yaml:2: `<<` takes a map"},
      {"game: ant\npopulation.size: 1.000", "my.yaml:2: population.size: '1.000' is ambiguous"},
      {"game: ant\npopulation.size: 2,500", "write 2500 or 2.5"},
      {"game: ant\nstop.target: 2.500", "is ambiguous"},
      {"game: ant\nseed: 1.000.000", "write 1000000"},
  }));
  CHECK_THAT(fault_in_layers(yaml), contains(cause));
}

TEST_CASE("plain fractions are not ambiguous") {
  CHECK(fault_in_layers("game: ant\nstop.seconds: 1.125\nvariation: {inner_points: 1.000, point: "
                        "0.100}\npopulation.size: 10.0") == "no error");
  for (const auto plain :
       {"", "1", "1.", ".000", "0.500", "1000.000", "1.00", "1.0000", "1.0e3", "1.000,000"})
    CHECK_FALSE(ambiguity_in(plain));
}

TEST_CASE("`<<` merges each of its maps, and the first of a list wins") {
  const Value config = read_yaml({"c.yaml",
                                  "a: &a {p: {x: 1, y: 1}}\nb: &b {p: {x: 2, z: 2}}\n"
                                  "list: {<<: [*a, *b], p.y: 3}\ntwice: {<<: *a, <<: *b}"},
                                 {});
  CHECK(shown(*config.find("list")) == "{p: {x: 1, z: 2, y: 3}}");
  CHECK(shown(*config.find("twice")) == "{p: {x: 2, y: 1, z: 2}}");
}

TEST_CASE("a list of values may hold null, but no thousands") {
  const auto values = [](const std::string& text) {
    return alternatives({"game.coast", Value::scalar(text)});
  };
  REQUIRE(values("2,null").size() == 2);
  CHECK_FALSE(values("2,null")[1].is_given());
  CHECK(values("100,200").size() == 2);
  CHECK_THAT(rejection([&] { values("500,1,000"); }), contains("'1,000' is ambiguous"));
}

TEST_CASE("a spreadsheet's row may run over lines") {
  const TextFile file{"a.csv", "5\" disk\nnote;action\n\n\"two \"\"\r\nlines\";0,5\n;F\n\"open;F\n"};
  CsvReader reader(file);
  CHECK(reader.next()->line == 1);
  CHECK(reader.next()->fields == Words{"note", "action"});
  reader.take_as_header();
  CHECK(reader.next()->fields.at(1) == "0,5");
  CHECK(reader.next()->line == 6);
  CHECK_THAT(rejection([&] { reader.next(); }), contains("a.csv:7: a quote opens"));
}

}  // namespace gparcade::test
