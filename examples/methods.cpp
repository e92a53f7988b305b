// A selection method and an operator of your own: `methods compare examples/methods.yaml`.
#include <gparcade.hpp>

using namespace gparcade;

struct RankSelection {
  static constexpr auto name = "rank", help = "a chance that falls with the rank";
  double bias;

  explicit RankSelection(Settings& keys)
      : bias(keys.number("bias", 0.8, {0, 1}, "rank: how far it favours the best")) {}

  Selector selector(const Population& population) const {
    return [ranked = population.best(population.size()), this](Random& random) {
      int rank = random.below(ranked.size());
      while (rank > 0 && random.chance(bias)) rank = random.below(rank + 1);
      return ranked[rank];
    };
  }
};

struct SwapMutation {
  static constexpr auto name = "swap", help = "two subtrees of a program change places";

  Program vary(Tree parent, const OperatorContext& context) const {
    const Node* one = context.cut_point(parent);
    const Node* other =
        context.cut_point({one + one->size, parent.data() + parent.size()}, context.type_of(*one));
    if (other == nullptr) return {};
    return edited(parent, {{one, other->tree()}, {other, one->tree()}});
  }
};

int main(int argc, char** argv) {
  return command_line(argc, argv, Catalog().add_selection<RankSelection>().add_operator<SwapMutation>());
}
