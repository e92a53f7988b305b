#pragma once

#include "experiments/io/tables.hpp"
#include "experiments/results/comparison.hpp"

namespace gparcade {

/// A heading, and a row for each variant that has a finished run. An ablation's are ranked by worth.
std::vector<TableRow> variant_rows(const Comparison& comparison);
/// A heading, and a row for each pair.
std::vector<TableRow> pair_rows(const Comparison& comparison);
/// What the columns of those two mean, a line to a sentence or two.
std::string variants_note(const Comparison& comparison);
std::string tests_note(const Comparison& comparison);

/// For a person: the budget, a table of the variants, the tests, and what can be concluded.
std::string comparison_text(const Comparison& comparison);

}  // namespace gparcade
