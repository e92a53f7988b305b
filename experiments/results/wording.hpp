#pragma once

#include <span>
#include "experiments/io/tables.hpp"
#include "experiments/results/comparison.hpp"

namespace gparcade {

constexpr auto other_games_note =
    "The variants change the game, so a higher score may only mean an easier game.";
/// What a run's result is. `episodes` follows "on".
std::string result_note(const std::string& measure, std::string_view episodes);

/// A heading, and a row for each variant that has a finished run. An ablation's are ranked by worth.
std::vector<TableRow> variant_rows(const Comparison& comparison);
/// A heading, and a row for each variant and level. With one level there is only the heading.
std::vector<TableRow> level_rows(const Comparison& comparison);
/// The same for one player.
std::vector<TableRow> level_rows(std::span<const LevelScore> levels);
/// A heading, and a row for each pair.
std::vector<TableRow> pair_rows(const Comparison& comparison);
/// What the columns of the variants and the pairs mean, a line to a sentence or two.
std::string variants_note(const Comparison& comparison);
std::string tests_note(const Comparison& comparison);

/// For a person: the budget, a table of the variants, the tests, and what can be concluded.
std::string comparison_text(const Comparison& comparison);

}  // namespace gparcade
