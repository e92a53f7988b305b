#pragma once

#include <functional>
#include <string>
#include <vector>

#include "gp/play/arena.hpp"
#include "gp/program/program.hpp"

// What the tests of batch players share: random programs, and the obvious way to run them.

namespace gparcade::test {

Program parse(const Arena& arena, const std::string& text);

/// Random programs of the three moves, these sensors, and all the built-in sequences and logic.
std::vector<Program> random_programs(const Arena& arena, const std::vector<std::string>& sensors, int count,
                                     Seed seed);

/// Runs a program again and again by its names, until `move` returns false.
void walk(const Program& program, const Language& language,
          const std::function<bool(const std::string&)>& holds,
          const std::function<bool(const std::string&)>& move);

/// Every field but `skipped`, as text.
std::string fields_of(const Outcome& outcome);

/// Plays the programs in lanes, program by program. Fails the test unless the outcomes are the same with each
/// instruction set that the machine has, on several threads, and one match at a time.
std::vector<Outcome> play_every_way(const Arena& arena, const std::vector<Program>& programs,
                                    const std::vector<Seed>& seeds);

}  // namespace gparcade::test
