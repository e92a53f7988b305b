#include "games/runner/language/messages.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>

namespace gparcade::runner {
namespace {

namespace utf = boost::locale::utf;

/// A long line is quoted only this far to each side of the caret.
constexpr int quoted_reach = 70;

struct Character {
  utf::code_point code = 0;
  std::string_view shown;  ///< A question mark for what a terminal must not be given.

  bool is_valid() const { return code != utf::illegal && code != utf::incomplete; }
};

Character take_character(std::string_view& text) {
  const char* next = text.data();
  Character character{utf::utf_traits<char>::decode(next, text.data() + text.size())};
  const std::size_t size = character.is_valid() ? next - text.data() : 1;
  const utf::code_point code = character.code;
  const bool is_control = (code < ' ' && code != '\t') || (code >= 0x7f && code < 0xa0);
  character.shown = character.is_valid() && !is_control ? text.substr(0, size) : "?";
  text.remove_prefix(size);
  return character;
}

/// "'with', 'if' or a whole number".
std::string alternatives(const std::vector<std::string_view>& expected) {
  std::vector<std::string> names;
  for (const std::string_view terminal : expected) {
    std::string name =
        terminal.find(' ') == std::string_view::npos ? in_quotes(terminal) : std::string(terminal);
    if (terminal == "a") name = "'a game'";
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  if (names.size() == 1) return names.front();
  return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::string described(std::string_view rest) {
  if (const std::string_view word = leading_word(rest); !word.empty()) return in_quotes(word);
  const Character character = take_character(rest);
  if (!character.is_valid()) return "a character that is not UTF-8";
  if (character.code > ' ' && character.code < 0x7f) return in_quotes(character.shown);
  return fmt::format("the special character '{}' (U+{:04X})", character.shown, character.code);
}

/// A guess at the slip behind a syntax error, as a line of advice, or nothing.
std::string likely_slip(std::string_view rest, const Impasse& impasse) {
  const std::string word = lower_case(leading_word(rest));
  const auto expects = [&](std::string_view terminal) {
    return std::ranges::count(impasse.expected, terminal) > 0;
  };
  if (static_cast<unsigned char>(rest[0]) >= 0x80)
    return "Outside comments, use only plain spaces and the letters A to Z; try typing this part again.\n";
  if (word.empty() && rest.size() > 1 && is_digit(rest[1]) && rest.find_first_of("+-.,") == 0)
    return "Write numbers with digits only: no signs, fractions or separators.\n";
  if (expects("a number or a name") && !word.empty() && !is_digit(word[0]))
    return fmt::format("'{}' is a word of the language, so it cannot be a name.{}\n", word,
                       *impasse.previous == ',' ? " Is there a comma too many?" : "");
  if (word == "if" && impasse.within == Statement::Kind::substage) return "Only a level can have portals.\n";
  if (word == "score" && impasse.within == Statement::Kind::level)
    return "Only a substage can change the score.\n";
  for (const std::string_view keyword : impasse.expected)
    if (word.size() > keyword.size() && word.starts_with(keyword) && is_digit(word[keyword.size()]))
      return fmt::format("Put a space after '{}'.\n", keyword);
  return "";
}

}  // namespace

std::string_view noun(Statement::Kind kind) {
  constexpr std::array nouns = {"game", "level", "substage", "wall", "fireball"};
  return nouns[static_cast<int>(kind)];
}

std::string_view example(Statement::Kind kind) {
  constexpr std::array examples = {
      "create a game called Caves of width 30 reward 10 every 1 unit traveled",
      "create level 1 with speed 3 with walls 1, 2 with fireballs 1 if hit (12, 4) go to substage 1",
      "create substage 1 with speed 4 with walls 2 with fireballs 1 score + 100",
      "create walls 1 of height 3 and width 1 at (8, 0), (14, 7)",
      "create fireball 1 trigger every 4 units at y=5 with speed 2",
  };
  return examples[static_cast<int>(kind)];
}

int line_of(const TextFile& file, const char* place) {
  return static_cast<int>(std::count(file.text.data(), place, '\n')) + 1;
}

void reject_at(const TextFile& file, const char* place, std::string_view fault, std::string_view advice) {
  std::string_view before(file.text.data(), place);
  std::string_view after = std::string_view(file.text).substr(before.size());
  before.remove_prefix(before.rfind('\n') + 1);
  after = after.substr(0, after.find('\n'));

  int column = 1;
  for (std::string_view rest = before; !rest.empty(); take_character(rest)) ++column;
  std::string quote = column > quoted_reach + 1 ? "..." : "";
  std::string indent(quote.size(), ' ');
  for (int left = column - 1; left > 0; --left) {
    const Character character = take_character(before);
    if (left > quoted_reach) continue;
    quote += character.shown;
    indent += character.code == '\t' ? '\t' : ' ';
  }
  for (int i = 0; i < quoted_reach && !after.empty(); ++i) quote += take_character(after).shown;
  if (!after.empty()) quote += "...";
  throw InputError({file.name, line_of(file, place), column},
                   fmt::format("{}\n  {}\n  {}^\n{}", fault, quote, indent, advice));
}

void reject_syntax(const TextFile& file, const Impasse& impasse) {
  const std::string_view rest(impasse.place, file.text.data() + file.text.size());
  if (rest.starts_with("/*"))
    reject_at(file, impasse.place, "this comment is never closed", "End it with */");

  const std::string allowed = alternatives(impasse.expected);
  const std::string pattern =
      impasse.within
          ? fmt::format("A {} is written like this: {}", noun(*impasse.within), example(*impasse.within))
          : fmt::format("A course is made of statements like this: {}", example(Statement::Kind::level));
  if (rest.empty())
    reject_at(file, impasse.previous, fmt::format("the file ends here, but {} must follow", allowed),
              pattern);
  reject_at(file, impasse.place, fmt::format("found {} where there should be {}", described(rest), allowed),
            likely_slip(rest, impasse) + pattern);
}

}  // namespace gparcade::runner
