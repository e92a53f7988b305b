#pragma once

#include <string>
#include <string_view>

namespace gparcade {

// Each gives at most this many bytes of the text and an ellipsis, and cuts between characters.

std::string cut_short(std::string_view text, std::size_t bytes);
/// For names, which often differ only at one end.
std::string both_ends(std::string_view text, std::size_t bytes);

}  // namespace gparcade
