// Selection methods, operators and first programs of a user's own.

#include <set>

#include "gp/evolve/breeding/breeding.hpp"
#include "gp/evolve/evolution.hpp"
#include "gp/evolve/generation_record.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/lab.hpp"

namespace gparcade::test {
namespace {

struct Nth {
  static constexpr auto name = "nth", help = "";
  explicit Nth(Settings& keys) : place(keys.integer("place", 0, {0, 1000}, "")) {}
  int select(const Population& /*population*/, Random& /*random*/) const { return place; }
  std::vector<int> survivors(const Population& /*population*/) const { return {}; }
  int place;
};

struct Clashing {
  static constexpr auto name = "clashing", help = "";
  explicit Clashing(Settings& keys) { keys.integer("size", 2, {1, 9}, ""); }
  int select(const Population& /*population*/, Random& /*random*/) const { return 0; }
};

struct Graft {
  static constexpr auto name = "graft", help = "the mate in place of each leaf";
  Program vary(Tree parent, Tree mate, const OperatorContext& /*context*/) const {
    std::vector<Edit> edits;
    for (const Node& node : parent)
      if (node.size == 1) edits.push_back({&node, mate});
    return edited(parent, edits);
  }
};

struct Broken {
  static constexpr auto name = "broken", help = "";
  Program vary(Tree parent, const OperatorContext& /*context*/) const { return copy_of(parent.first(1)); }
};

struct Leaves {
  static constexpr auto name = "leaves", help = "";
  void create(const Grower& grower, Type type) const { grower.tree(type, 1, Shape::grown); }
};

struct OwnLab {
  explicit OwnLab(Keys keys) : settings(by_the_textbook(keys)), plan(settings, *arena, methods()) {
    settings.reject_unknown_keys();
  }

  static MethodRegistry methods() {
    MethodRegistry registry;
    registry.add_selections<Nth>();
    registry.add_operators<Graft, Broken>();
    registry.add_inits<Leaves>();
    return registry;
  }

  std::set<std::string> children() const {
    Population parents;
    for (const char* text : {"zero", "(do one zero)"})
      parents.members.push_back({parents.keep(parsed(text, *arena))});
    const Population next = next_generation(parents, plan.breeding, {});
    std::set<std::string> texts;
    for (const Individual& child : next.members) texts.insert(one_line(child.program, arena->language()));
    return texts;
  }

  std::unique_ptr<Arena> arena = open_game(entry_of<Counting>());
  Settings settings;
  Plan plan;
};

OwnLab breeding_with(const std::string& weighted, const std::string& place,
                     const std::string& max_nodes = "300") {
  return OwnLab({{"selection.method", "nth"},
                 {"selection.place", place},
                 {weighted, "1"},
                 {"population.max_nodes", max_nodes},
                 {"variation.crossover", "0"},
                 {"variation.subtree", "0"},
                 {"variation.point", "0"},
                 {"population.size", "20"}});
}

}  // namespace

TEST_CASE("a user's selection and operator breed, within the limits") {
  CHECK(breeding_with("variation.graft", "1").children() ==
        std::set<std::string>{"(do (do (one) (zero)) (do (one) (zero)))"});
  CHECK(breeding_with("variation.graft", "1", "6").children() == std::set<std::string>{"(do (one) (zero))"});
}

TEST_CASE("a user's method that errs is named, and harms nothing") {
  CHECK_THROWS_WITH(breeding_with("variation.broken", "1").children(), contains("the operator broken"));
  CHECK_THROWS_WITH(breeding_with("variation.graft", "2").children(), contains("chose a parent"));
  CHECK_THAT(rejection([] { breeding_with("variation.graft", "-1"); }), contains("selection.place"));

  MethodRegistry methods;
  methods.add_selections<Clashing>();
  CHECK_THROWS_AS(methods.add_selections<Clashing>(), std::logic_error);
  Settings settings;
  CHECK_THROWS_WITH(Plan(settings, *open_game(entry_of<Counting>()), methods),
                    contains("declares the key 'size'"));
}

TEST_CASE("the keys of a method that is not in use have no effect") {
  const OwnLab lab(Keys{{"selection.method", "double-tournament"}});
  const Value effective = lab.settings.effective();
  for (const char* key : {"selection.place", "selection.share", "population.init_max_nodes"})
    CHECK(effective.find(key) == nullptr);
  for (const char* key : {"selection.size", "selection.parsimony", "population.init_max_depth"})
    CHECK(effective.find(key) != nullptr);
}

TEST_CASE("a generation's record holds each island's programs, here from a user's way to make them") {
  const OwnLab lab({{"population.init", "leaves"}, {"population.size", "7"}, {"islands.count", "3"}});
  Evolution evolution(lab.plan, *lab.arena);
  evolution.advance();
  const GenerationRecord record = record_of(evolution).value();
  CHECK(record.generation == 0);
  CHECK(record.individuals == 21);
  REQUIRE(record.islands.size() == 3);
  for (const IslandRecord& island : record.islands) {
    REQUIRE(island.programs.size() == 7);
    CHECK(std::ranges::max(island.programs, {}, &ProgramRecord::fitness).fitness == island.best_fitness);
    for (const ProgramRecord& program : island.programs)
      CHECK((program.text == "(zero)" || program.text == "(one)"));
  }
  CHECK(record.champion.nodes == 1);
}

}  // namespace gparcade::test
