#pragma once

#include "experiments/compare/compare.hpp"
#include "experiments/io/output_folder.hpp"

namespace gparcade {

/// Throws InputError in every process unless all were given the same design.
void reject_unless_shared(const Design& design, Carrier& carrier);

/// Makes the runs that the folder lacks, and stores the results. The design is that of the folder's config.
Comparison complete_comparison(const Design& design, const OutputFolder& folder,
                               const CompareOptions& options);

}  // namespace gparcade
