#pragma once

#include <map>
#include <string>

#include "gp/game/measures.hpp"
#include "gp/play/entry.hpp"
#include "gp/program/reader.hpp"
#include "tests/support/files.hpp"

namespace gparcade::test {

struct Measured {
  std::string ending;
  std::map<std::string, double> measures;
};

/// One episode of a program on a level that is given as text.
template <class G>
Measured measured(const std::string& program, const std::string& level) {
  const ScratchFolder folder;
  Settings options = settings_of({{"level", folder.write("level.txt", level)}});
  const std::unique_ptr<Arena> opened = entry_of<G>().open(options);
  const Arena& arena = *opened;
  const Outcome outcome =
      arena.score(arena.compile(read_program({"a.gp", program}, arena.language())), {1})[0];
  Measured result{outcome.ending};
  for (const auto& measure : measures_of(arena.manual))
    result.measures[measure.name] = measure.of(outcome, {});
  return result;
}

}  // namespace gparcade::test
