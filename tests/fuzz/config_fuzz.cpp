#include "experiments/compare/design.hpp"
#include "experiments/config/yaml.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {
namespace {

bool leaves_the_folder(const Value& value) {
  return value.text.find('/') != std::string::npos || value.text.find("..") != std::string::npos ||
         std::ranges::any_of(value.items, leaves_the_folder);
}

std::string resolved(const Value& config) { return yaml_text(Experiment(config).settings.resolved()); }

}  // namespace

void try_input(const std::string& bytes) {
  Value given = read_yaml(read_text_file(as_file(bytes)), {});
  given.erase("extends");
  if (leaves_the_folder(given)) return;
  if (given.find("compare") != nullptr) {
    const Design design(given);
    return;
  }
  const std::string stored = resolved(given);
  try {
    resolved(read_yaml({"stored.yaml", stored}, {}));
  } catch (const InputError& error) {
    require(false, error.what());
  }
}

}  // namespace gparcade::fuzz
