#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gp/support/input_error.hpp"

namespace gparcade {

constexpr std::size_t max_file_bytes = std::size_t{32} << 20;

constexpr std::string_view field_separators = ",;\t|";

struct Line {
  int number = 0;
  std::string_view text;  ///< Without its line end.
};

/// UTF-8 text, and the name that messages call it by.
struct TextFile {
  TextFile() = default;
  /// Drops a byte-order mark, and makes every line end a LF, so that no reader meets a CR.
  TextFile(std::string file_name, std::string bytes);

  std::string name;
  std::string text;

  /// Views into `text`.
  std::vector<Line> lines() const;
  [[noreturn]] void reject(int line, std::string_view cause) const;
};

/// Throws InputError for what is unreadable, too large or not text.
TextFile read_text_file(const std::filesystem::path& path);

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// The parts between any of the separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The trimmed fields of a spreadsheet's row, with commas, semicolons, tabs or `|` between them.
std::vector<std::string> fields_of(std::string_view line, std::string_view separators = field_separators);
bool has_control_character(std::string_view text);

/// One of YAML's words for true or false, or nothing.
std::optional<bool> parse_flag(std::string_view text);

/// Why a number such as `1.000` or `12,500` cannot be trusted: its mark may group thousands or start a
/// fraction. Nothing for any other text.
std::optional<std::string> ambiguity_in(std::string_view number);

/// Both ends are included.
struct WholeRange {
  int first = 0;
  int last = 0;
};

/// Such as `1-3`, or `2` alone; or nothing. It may run backwards.
std::optional<WholeRange> parse_range(std::string_view text);

/// The whole of `text` as a decimal number, or nothing.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace gparcade
