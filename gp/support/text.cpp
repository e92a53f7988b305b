#include "gp/support/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace gparcade {

std::vector<Line> TextFile::lines() const {
  std::vector<Line> found;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    found.push_back({static_cast<int>(found.size()) + 1, line});
  }
  return found;
}

void TextFile::reject(int line, std::string_view cause) const { throw InputError({name, line}, cause); }

TextFile read_text_file(const std::filesystem::path& path) {
  TextFile file{path.string(), ""};
  std::ifstream stream(path, std::ios::binary);
  std::array<char, 1 << 14> block{};
  while (stream.read(block.data(), block.size()).gcount() > 0) {
    file.text.append(block.data(), stream.gcount());
    if (file.text.size() > max_file_bytes)
      file.reject(1, fmt::format("the file is larger than the limit of {} MiB", max_file_bytes >> 20));
  }
  if (!stream.eof()) file.reject(0, "cannot read the file: " + std::generic_category().message(errno));
  if (file.text.find('\0') != std::string::npos) file.reject(1, "this is not UTF-8 text; save it as UTF-8");
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  // Some spreadsheets end each line with a carriage return alone.
  if (file.text.find('\n') == std::string::npos) std::ranges::replace(file.text, '\r', '\n');
  if (file.text.starts_with(byte_order_mark)) file.text.erase(0, byte_order_mark.size());
  return file;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(space)));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  return lower;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper)
    if (letter >= 'a' && letter <= 'z') letter -= 'a' - 'A';
  return upper;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::string_view part = text.substr(0, text.find_first_of(separators));
    if (!part.empty()) parts.push_back(part);
    text.remove_prefix(std::min(text.size(), part.size() + 1));
  }
  return parts;
}

}  // namespace gparcade
