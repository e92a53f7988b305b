#pragma once

#include "gp/play/arena.hpp"

namespace gparcade {

/// The `action` column of a CSV file, with any common separator. Lines above the header and empty rows are
/// skipped.
std::vector<AnyAction> read_actions(const TextFile& file, const Arena& arena);

std::string trace_header(const Arena& arena);
/// The row of the tick that the session has just played.
std::string trace_line(const Arena& arena, Session& session, const AnyAction& played);

/// The CSV of an episode that plays these actions, until they or the game end.
std::string trace_of(const Arena& arena, Seed seed, const std::vector<AnyAction>& actions);

}  // namespace gparcade
