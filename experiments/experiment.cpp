#include "experiments/experiment.hpp"

namespace gparcade {
namespace {

Value without_comparison(Value config) {
  config.erase("compare");
  return config;
}

}  // namespace

Output::Output(Settings output)
    : report(output.flag("report", true, "end by writing report.html")),
      checkpoints(
          output.flag("checkpoints", true, "save the run as it goes; without them, `resume` starts over")),
      champions(output.flag("champions", false, "print the best program after every migration")) {}

Experiment::Experiment(const Value& config, const Catalog& catalog)
    : settings(without_comparison(config)),
      arena(catalog.open(settings.section("game"))),
      plan(settings, arena->language()),
      output(settings.section("output")) {
  settings.reject_unknown_keys();
}

}  // namespace gparcade
