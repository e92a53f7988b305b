#include "gp/program/reader.hpp"

#include <fmt/format.h>

#include "gp/program/definitions_reader.hpp"
#include "gp/program/expression_reader.hpp"
#include "gp/program/functions.hpp"

namespace gparcade {

namespace {

bool defines_functions(const TextFile& file) {
  Tokens tokens(file);
  return tokens.take().text == "(" && lower_case(tokens.take().text) == "program";
}

/// As in `f(a, b)`, or a lone `a_b`.
bool is_written_as_calls(Tokens tokens) {
  const std::string_view first = tokens.take().text;
  return first != "(" && (tokens.peek().text == "(" || first.find('_') != std::string_view::npos);
}

}  // namespace

ProgramForms read_program_forms(const TextFile& file, const Language& language) {
  const ProgramText part = program_text(file);
  Tokens tokens(file, part);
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
  ExpressionReader reader(tokens, language, program);
  reader.reads_calls = is_written_as_calls(tokens);
  reader.read(Type::action);
  if (!part.is_printout || tokens.peek().text == ")") tokens.expect_end();
  return {std::move(program), std::nullopt, reader.remark};
}

bool looks_like_program(const TextFile& file) {
  Tokens tokens(file);
  const Token first = tokens.take(), second = tokens.take();
  const bool is_call = second.text == "(" && first.text.end() == second.text.begin();
  return first.text == "(" || is_call || program_text(file).is_printout;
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
