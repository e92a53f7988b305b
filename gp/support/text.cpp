#include "gp/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/tokenizer.hpp>
#include <cerrno>
#include <fstream>
#include <ranges>

namespace gparcade {

TextFile::TextFile(std::string file_name, std::string bytes)
    : name(std::move(file_name)), text(std::move(bytes)) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  // A CR belongs to a LF that follows it, and is otherwise a line end of its own.
  bool before_lf = false;
  for (char& letter : std::views::reverse(text)) {
    if (letter != '\r')
      before_lf = letter == '\n';
    else if (!before_lf)
      letter = '\n';
  }
  std::erase(text, '\r');
}

std::vector<Line> TextFile::lines() const {
  std::vector<Line> found;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));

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
  return {std::move(file.name), std::move(file.text)};
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(space)));
  return text.substr(0, text.find_last_not_of(space) + 1);
}

std::string lower_case(std::string_view text) {
  return boost::to_lower_copy(std::string(text), std::locale::classic());
}
std::string upper_case(std::string_view text) {
  return boost::to_upper_copy(std::string(text), std::locale::classic());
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

std::vector<std::string> fields_of(std::string_view line, std::string_view separators) {
  using Separator = boost::escaped_list_separator<char>;
  std::vector<std::string> fields;
  for (const std::string& field : boost::tokenizer<Separator, std::string_view::iterator>(
           line, Separator("", std::string(separators), "\"")))
    fields.emplace_back(trimmed(field));
  return fields;
}

bool has_control_character(std::string_view text) {
  return std::ranges::any_of(text, [](char letter) { return std::iscntrl(letter, std::locale::classic()); });
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<std::string> ambiguity_in(std::string_view number) {
  const std::string_view unsigned_part = number.substr(number.find_first_of("+-") == 0 ? 1 : 0);
  const std::size_t lead = unsigned_part.find_first_of(".,");
  if (lead == 0 || lead > 3 || unsigned_part.starts_with('0') || (unsigned_part.size() - lead) % 4 != 0)
    return std::nullopt;
  const char mark = unsigned_part[lead];
  for (std::size_t i = 0; i < unsigned_part.size(); ++i)
    if (i % 4 == lead ? unsigned_part[i] != mark : !std::isdigit(unsigned_part[i], std::locale::classic()))
      return std::nullopt;
  std::string whole(number), fraction(number);
  std::erase(whole, mark);
  if (whole.size() + 1 < number.size())
    return fmt::format("{} has marks between its thousands: write {}", in_quotes(number), whole);
  std::ranges::replace(fraction, ',', '.');
  return fmt::format("{} is ambiguous, since '{}' may separate thousands or decimals: write {} or {}",
                     in_quotes(number), mark, whole, *parse_number<double>(fraction));
}

std::optional<WholeRange> parse_range(std::string_view text) {
  text = trimmed(text);
  const std::size_t hyphen = text.find('-', 1);
  const std::optional<int> first = parse_number<int>(trimmed(text.substr(0, hyphen)));
  const std::optional<int> last =
      hyphen == std::string_view::npos ? first : parse_number<int>(trimmed(text.substr(hyphen + 1)));
  return first && last ? std::optional(WholeRange{*first, *last}) : std::nullopt;
}

}  // namespace gparcade
