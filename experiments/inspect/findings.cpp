#include "experiments/inspect/findings.hpp"

#include <fmt/format.h>

#include "experiments/io/json.hpp"
#include "experiments/io/tables.hpp"
#include "experiments/statistics/figures.hpp"
#include "gp/support/counted.hpp"

namespace gparcade {

std::string profile_text(const Profile& profile) {
  std::string text = fmt::format("Episodes: {}\nDecisions: {}\n", profile.episodes, profile.decisions);
  if (profile.rated > 0)
    text += fmt::format("Decisions by rating: {}, of which {} had a tie for the highest\n", profile.rated,
                        profile.tied);
  text += fmt::format("Nodes that never ran: {}\n", profile.unused_nodes());
  const std::string legend = profile.values_legend();
  return legend.empty() ? text : text + legend + '\n';
}

std::string importance_text(const Importance& importance) {
  if (importance.sensors.empty()) return "The program asks no sensor.\n";
  std::vector<TableRow> rows{{"without", "held at", "score", "loss", "95% interval"}};
  for (const auto& [sensor, held_at, score, loss] : importance.sensors)
    rows.push_back({sensor, held_at, figure(score), figure(loss.mean), figure(loss.ci95)});
  return fmt::format(
      "With all its sensors, it scores {} in {}.\n{}A number is held at its mean, and a boolean at the "
      "answer that "
      "scores better.\n",
      figure(importance.score), counted(importance.episodes, "episode"), aligned(rows));
}

void to_json(Json& json, const Profile& profile) {
  json = {{"episodes", profile.episodes},
          {"decisions", profile.decisions},
          {"unused_nodes", profile.unused_nodes()},
          {"rated", profile.rated},
          {"tied", profile.tied},
          {"runs", profile.runs}};
  for (std::size_t position = 0; position < profile.runs.size(); ++position) {
    json["used"].push_back(profile.uses(position));
    json["chosen"].push_back(json_or_null(profile.values[position].chosen.value()));
    json["others"].push_back(json_or_null(profile.values[position].others.value()));
  }
}

void to_json(Json& json, const Importance& importance) {
  json = {{"score", importance.score}, {"episodes", importance.episodes}, {"sensors", Json::array()}};
  for (const auto& [sensor, held_at, score, loss] : importance.sensors)
    json["sensors"].push_back({{"sensor", sensor},
                               {"held_at", held_at},
                               {"score", score},
                               {"loss", loss.mean},
                               {"ci95", json_or_null(loss.ci95)}});
}

}  // namespace gparcade
