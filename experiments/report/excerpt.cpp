#include "experiments/report/excerpt.hpp"

namespace gparcade {
namespace {

bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

}  // namespace

std::string cut_short(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && continues_character(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

std::string both_ends(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  std::string_view end = text.substr(text.size() - bytes / 2);
  while (!end.empty() && continues_character(end.front())) end.remove_prefix(1);
  return cut_short(text, bytes - bytes / 2).append(end);
}

}  // namespace gparcade
