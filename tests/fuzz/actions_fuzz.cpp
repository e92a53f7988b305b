#include "experiments/evaluate/actions_file.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {

void try_input(const std::string& bytes) {
  const std::string trace = trace_of(arena(), 1, read_actions({"input.csv", bytes}, arena()));
  require(trace_of(arena(), 1, read_actions({"trace.csv", trace}, arena())) == trace,
          "a trace replays itself");
}

}  // namespace gparcade::fuzz
