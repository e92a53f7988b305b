#include "gp/program/reader.hpp"

#include <fmt/core.h>

#include "gp/program/definitions_reader.hpp"
#include "gp/program/expression_reader.hpp"
#include "gp/program/functions.hpp"

namespace gparcade {

std::optional<DefiningProgram> read_definitions(const TextFile& file, const Language& language) {
  Tokens tokens(file);
  if (tokens.take().text != "(" || lower_case(tokens.take().text) != "program") return std::nullopt;
  return read_program_form(file, language);
}

Program read_program(const TextFile& file, const Language& language) {
  Tokens tokens(file);
  if (const std::optional<DefiningProgram> written = read_definitions(file, language)) {
    if (std::optional<Program> expanded = expand(written->program, written->language))
      return std::move(*expanded);
    tokens.reject(tokens.peek(),
                  fmt::format("with its calls expanded, the program passes {} nodes or {} levels",
                              max_program_nodes, max_program_depth));
  }
  if (tokens.peek().text.empty()) tokens.reject(tokens.peek(), "the file holds no program");
  Program program;
  ExpressionReader(tokens, language, program).read(Type::action);
  tokens.expect_end();
  return program;
}

std::optional<std::string> game_named_in(const TextFile& file) {
  for (const Line& line : file.lines()) {
    std::string_view text = trimmed(line.text);
    if (text.empty()) continue;
    if (!text.starts_with(';')) break;
    text.remove_prefix(std::min(text.find_first_not_of(';'), text.size()));
    const std::size_t colon = text.find(':');
    if (colon != std::string_view::npos && lower_case(trimmed(text.substr(0, colon))) == "game")
      return lower_case(trimmed(text.substr(colon + 1)));
  }
  return std::nullopt;
}

}  // namespace gparcade
