#include "experiments/config/presets.hpp"

#include <algorithm>

namespace gparcade {

std::vector<Preset> presets() {
  std::vector<Preset> found;
  for (const EmbeddedFile& embedded : embedded_presets()) {
    const std::filesystem::path path = embedded.path;
    const std::filesystem::path game = path.parent_path().filename();
    const std::string_view first_line = embedded.text.substr(0, embedded.text.find('\n'));
    found.push_back({path.stem() == "default" ? game : game / path.stem(),
                     game,
                     std::string(first_line.starts_with('#') ? trimmed(first_line.substr(1)) : ""),
                     {path, std::string(embedded.text)}});
  }
  std::ranges::sort(found, {}, &Preset::name);
  return found;
}

}  // namespace gparcade
