#pragma once

// What the fuzzers share. fuzz.sh starts each in a scratch folder that holds `run`, a tiny run of one game.

#include <cstdio>
#include <cstdlib>

#include "experiments/io/files.hpp"
#include "experiments/results/run_folder.hpp"
#include "experiments/setup/experiment.hpp"
#include "gp/support/parallel.hpp"

namespace gparcade::fuzz {

/// Each fuzzer defines this. It may throw InputError; any other exception is a fault.
void try_input(const std::string& bytes);

inline const Value& config() {
  static const Value stored = stored_config("run");
  return stored;
}

inline const Experiment& experiment() {
  static const Experiment of_the_run(config());
  return of_the_run;
}

inline const Arena& arena() { return *experiment().arena; }

/// For the readers that take a path.
inline std::string as_file(std::string_view bytes) {
  std::filesystem::remove("input");  // Truncating it would make the file system wait for the disk.
  OutputFile("input").write(bytes);
  return "input";
}

inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s.\n", claim);
  std::abort();
}

}  // namespace gparcade::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): each fuzzer is one source file.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace gparcade;
  on_this_thread([&] {
    try {
      fuzz::try_input({data, size});
    } catch (const InputError& error) {
      fuzz::require(*error.what() != '\0', "a refusal names its cause");
    }
  });
  return 0;
}
