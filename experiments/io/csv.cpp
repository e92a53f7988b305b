#include "experiments/io/csv.hpp"

#include <boost/algorithm/string/replace.hpp>
#include "gp/support/text.hpp"

namespace gparcade {

std::string csv_field(std::string_view text) {
  const bool looks_like_formula = trimmed(text).find_first_of("=+-@") == 0 && !parse_number<double>(text);
  std::string field = std::string(looks_like_formula ? "'" : "").append(text);
  if (text.find_first_of(",;\"\t\r\n") == std::string_view::npos) return field;
  return '"' + boost::replace_all_copy(field, "\"", "\"\"") + '"';
}

}  // namespace gparcade
