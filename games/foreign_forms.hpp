#pragma once

#include "gp/support/text.hpp"

namespace gparcade {

/// Throws InputError, with the form's name, for a file that other tools read and we do not.
void refuse_foreign_form(const TextFile& file);

}  // namespace gparcade
