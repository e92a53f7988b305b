#pragma once

#include <string>
#include <vector>

#include "games/shipped.hpp"

namespace gparcade {

/// Every file under `configs/`.
std::span<const EmbeddedFile> embedded_presets();

/// A shipped config.
struct Preset {
  std::string name;  ///< `snake` for configs/snake/default.yaml, `ant/koza` for configs/ant/koza.yaml.
  std::string game;
  std::string summary;  ///< The comment on its first line.
  TextFile file;
};

std::vector<Preset> presets();

}  // namespace gparcade
