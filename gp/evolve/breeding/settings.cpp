#include "gp/evolve/breeding/settings.hpp"

#include <fmt/format.h>

namespace gparcade {
namespace {

int read_size(Settings& settings, bool& grows) {
  const AutoInteger size =
      settings.auto_integer("population.size", {1, 1e7}, false,
                            "the programs on each island; auto is 100, and up to 1600 after restarts");
  grows = size.is_auto;
  return size.number.value_or(100);
}

}  // namespace

int BreedingSettings::size_after(int doublings) const {
  return grows ? size << std::min(doublings, 4) : size;
}

BreedingSettings::BreedingSettings(Settings& settings, const Language& language, const Criteria& criteria,
                                   const MethodRegistry& methods)
    : primitives(settings, language),
      size(read_size(settings, grows)),
      architecture(settings, primitives),
      creation(settings.section("population"), methods.inits),
      selection(settings.section("selection"), methods.selections, criteria),
      variation(settings.section("variation"), methods.operators) {
  if (selection.elites > size)
    settings.reject("selection.elites", fmt::format("it is more than population.size, which is {}", size));
}

}  // namespace gparcade
