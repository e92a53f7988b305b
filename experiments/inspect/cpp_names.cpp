#include "experiments/inspect/cpp_names.hpp"

#include <fmt/format.h>

#include <cctype>
#include <set>

namespace gparcade {

std::string cpp_identifier(std::string_view name) {
  std::string identifier;
  bool starts_word = true;
  for (const unsigned char letter : name) {
    const bool kept = std::isalnum(letter) != 0 && letter < 128;
    if (kept) identifier += static_cast<char>(starts_word ? std::toupper(letter) : std::tolower(letter));
    starts_word = !kept;
  }
  return identifier.empty() || std::isdigit(identifier[0]) != 0 ? "The" + identifier : identifier;
}

std::vector<std::string> cpp_identifiers(const Language& language) {
  std::vector<std::string> identifiers;
  std::set<std::string> taken;
  for (const Primitive& primitive : language.primitives()) {
    std::string identifier = cpp_identifier(primitive.name);
    if (primitive.op >= Op::move && !taken.insert(identifier).second)
      identifier += fmt::format("_{}", identifiers.size());
    identifiers.push_back(std::move(identifier));
  }
  return identifiers;
}

std::string cpp_comment(std::string_view text) {
  std::string safe(text);
  // Two question marks could begin a trigraph.
  for (char& letter : safe)
    if (static_cast<unsigned char>(letter) < ' ' || letter == '\\' || letter == '*' || letter == '?')
      letter = ' ';
  return safe;
}

std::string cpp_float(float value) {
  const std::string digits = fmt::format("{}", value);
  return digits + (digits.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

}  // namespace gparcade
