#include "experiments/results/best_programs.hpp"

#include <fmt/format.h>

#include <fstream>
#include <utility>
#include <vector>

namespace gparcade {
namespace {

/// Copies a program's text, and puts what `replace` gives in the place of each bracket that holds others.
/// The inner ones come first.
template <class Replace>
std::string with_brackets_replaced(std::string_view program, Replace replace) {
  std::string text;
  std::vector<std::size_t> open;
  std::size_t holding = 0;  // How many of those that are open hold another.
  for (const char letter : program) {
    if (letter == '(' || letter == '#') holding = open.size();
    if (letter == '(') open.push_back(text.size());
    text += letter;
    if (letter != ')' || open.empty()) continue;
    if (holding == open.size()) {
      text.replace(open.back(), std::string::npos, replace(std::string_view(text).substr(open.back())));
      --holding;
    }
    open.pop_back();
  }
  return text;
}

/// Copies a program's text, and spells out each `#N` for which `bracket_of(N)` gives a text. It gives up at
/// the size of the largest file.
template <class BracketOf>
std::string spelt_out(std::string_view program, BracketOf bracket_of) {
  std::string text;
  for (std::vector<std::string_view> rests{program}; !rests.empty() && text.size() < max_file_bytes;) {
    std::string_view& rest = rests.back();
    const std::size_t mark = rest.find('#');
    text += rest.substr(0, mark);
    if (mark == std::string_view::npos) {
      rests.pop_back();
      continue;
    }
    const std::string_view digits = rest.substr(mark + 1, rest.find_first_of(" )", mark) - mark - 1);
    rest.remove_prefix(mark + 1 + digits.size());
    if (const std::string* bracket = bracket_of(parse_number<std::size_t>(digits).value_or(0)))
      rests.emplace_back(*bracket);
    else
      text.append("#").append(digits);
  }
  return text;
}

struct Chapter {
  std::vector<std::string> brackets;
  std::optional<std::string> last;  ///< The program of its latest row.
};

/// The rows of a generation's chapter, up to its own.
Chapter read_chapter(const std::filesystem::path& path, int generation) {
  Chapter chapter;
  std::ifstream file(path);
  for (std::string row; std::getline(file, row) && !file.eof();) {
    const std::size_t comma = row.find(',');
    const std::optional<int> own = parse_number<int>(std::string_view(row).substr(0, comma));
    if (own > generation) break;
    if (!own || *own / generations_in_a_chapter != generation / generations_in_a_chapter) continue;
    chapter.last = with_brackets_replaced(trimmed(std::string_view(row).substr(comma + 1)),
                                          [&](std::string_view bracket) {
                                            chapter.brackets.emplace_back(bracket);
                                            return fmt::format("#{}", chapter.brackets.size());
                                          });
  }
  return chapter;
}

std::optional<std::string> last_program_of(const Chapter& chapter) {
  if (!chapter.last) return std::nullopt;
  return spelt_out(*chapter.last, [&](std::size_t number) {
    return number >= 1 && number <= chapter.brackets.size() ? &chapter.brackets[number - 1] : nullptr;
  });
}

}  // namespace

BestProgramWriter::BestProgramWriter(const std::filesystem::path& path, int generation) {
  Chapter chapter = read_chapter(path, generation - 1);
  last_ = last_program_of(chapter).value_or("");
  for (std::size_t i = 0; i < chapter.brackets.size(); ++i)
    numbers_.emplace(std::move(chapter.brackets[i]), i + 1);
}

std::string BestProgramWriter::row(int generation, std::string program) {
  if (generation % generations_in_a_chapter == 0) *this = {};
  if (program == last_) return "";
  last_ = std::move(program);

  // A new bracket stays where it first appears, and is a number from then on.
  std::vector<std::string> fresh;
  const std::size_t first = numbers_.size() + 1;
  const std::string root = with_brackets_replaced(last_, [&](std::string_view bracket) {
    const auto [known, is_new] = numbers_.try_emplace(std::string(bracket), numbers_.size() + 1);
    if (is_new) fresh.emplace_back(bracket);
    return fmt::format("#{}", known->second);
  });
  std::vector<bool> is_written(fresh.size());
  const auto once = [&](std::size_t number) -> const std::string* {
    if (number < first || number > numbers_.size() || is_written[number - first]) return nullptr;
    is_written[number - first] = true;
    return &fresh[number - first];
  };
  return fmt::format("{},{}\n", generation, spelt_out(root, once));
}

std::optional<std::string> read_best_program(const std::filesystem::path& path, int generation) {
  return last_program_of(read_chapter(path, generation));
}

}  // namespace gparcade
