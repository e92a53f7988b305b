#include "gp/program/reader.hpp"

#include <fmt/core.h>

#include "gp/program/definitions_reader.hpp"
#include "gp/program/expression_reader.hpp"
#include "gp/program/functions.hpp"

namespace gparcade {

namespace {

bool defines_functions(const TextFile& file) {
  Tokens tokens(file);
  return tokens.take().text == "(" && lower_case(tokens.take().text) == "program";
}

}  // namespace

ProgramForms read_program_forms(const TextFile& file, const Language& language) {
  Tokens tokens(file);
  if (defines_functions(file)) {
    DefiningProgram written = read_definitions(file, language);
    if (std::optional<Program> expanded = expand(written.program, written.language))
      return {std::move(*expanded), std::move(written)};
    tokens.reject(tokens.peek(),
                  fmt::format("with its calls expanded, the program passes {} nodes or {} levels",
                              max_program_nodes, max_program_depth));
  }
  if (tokens.peek().text.empty()) tokens.reject(tokens.peek(), "the file holds no program");
  Program program;
  ExpressionReader(tokens, language, program).read(Type::action);
  tokens.expect_end();
  return {std::move(program)};
}

Program read_program(const TextFile& file, const Language& language) {
  return read_program_forms(file, language).expanded;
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
