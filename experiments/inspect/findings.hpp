#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "experiments/inspect/importance.hpp"
#include "experiments/inspect/profile.hpp"

// What `inspect` found by playing, for people and for scripts.

namespace gparcade {

std::string profile_text(const Profile& profile);
std::string importance_text(const Importance& importance);

void to_json(nlohmann::ordered_json& json, const Profile& profile);
void to_json(nlohmann::ordered_json& json, const Importance& importance);

}  // namespace gparcade
