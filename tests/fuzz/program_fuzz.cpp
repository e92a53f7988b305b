#include "gp/compile/controller.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/reader.hpp"
#include "gp/program/simplify.hpp"
#include "gp/program/well_formed.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {
namespace {

std::vector<Action> first_actions(Tree program) {
  const std::shared_ptr<const Code> code = compile_code(program, arena().language());
  Controller controller(*code);
  const std::unique_ptr<Session> session = arena().begin(1);
  std::vector<Action> actions;
  const auto decide = [&](Moment& now) { return actions.emplace_back(controller(now)); };
  for (int tick = 0; tick < 30 && session->step_with(decide);) ++tick;
  return actions;
}

}  // namespace

void try_input(const std::string& bytes) {
  const TextFile file{"input.gp", bytes};
  const Language& language = arena().language();
  game_named_in(file);
  looks_like_program(file);
  const auto [program, written, remark] = read_program_forms(file, language);
  require(well_formed(program, language), "what reads is well formed");

  const std::string printed =
      written ? indented(written->program, written->language) : indented(program, language);
  try {
    require(read_program({"printed.gp", printed}, language) == program, "it reads back the same");
  } catch (const InputError& error) {
    require(false, error.what());
  }

  arena().compile(program);
  require(first_actions(simplify(program, language)) == first_actions(program),
          "simplified, it plays the same");
}

}  // namespace gparcade::fuzz
