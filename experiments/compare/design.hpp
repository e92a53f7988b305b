#pragma once

#include "experiments/results/comparison.hpp"
#include "experiments/setup/experiment.hpp"

namespace gparcade {

/// The config's section `compare`.
struct CompareKeys {
  explicit CompareKeys(Settings compare);

  int runs;
  Value variants;
  Value grid;
  Value ablation;
  Value baseline;
  Value measure;
};

struct Variant {
  std::string name;
  Experiment experiment;  ///< Of its first run. Each further run takes the next seed.
  int most_at_once = 1;   ///< The runs of it that fit in memory.
  std::vector<GridLabel> labels;
  std::optional<std::size_t> whole;  ///< In an ablation, the variant from which this one drops a primitive.
  std::string measure;               ///< As its runs' results name it.
};

/// A comparison's config that has been read and found sound, in every variant. Any fault in it throws
/// InputError, with its place.
struct Design {
  explicit Design(const Value& config, const Catalog& games = Catalog::built_in());
  /// That of a comparison which has begun. It is not refused for variants that are alike in effect.
  static Design stored(const Value& config, const Catalog& games);

  /// Whether the clock can end any run.
  bool timed() const;

  const Catalog* catalog;
  CompareKeys keys;
  std::vector<Variant> variants;
  bool ablation = false;
  std::vector<std::string> indispensable;  ///< What an ablation cannot drop, since no tree could be built.
  std::optional<std::size_t> baseline;

 private:
  Design(const Value& config, const Catalog* games);
};

}  // namespace gparcade
