#include "gp/game/measures.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gparcade {

std::vector<NamedMeasure> measures_of(const Manual& manual) {
  using Source = NamedMeasure::Source;
  std::vector<NamedMeasure> all = {{"score", "the game's own score", Source::score},
                                   {"won", "1 if the episode was won, else 0", Source::won},
                                   {"ticks", "the length of the episode", Source::ticks},
                                   {"fitness", "the game's own fitness", Source::fitness},
                                   {"nodes", "the size of the program", Source::nodes},
                                   {"depth", "the levels of the program", Source::depth}};
  for (int index = 0; const EpisodeMeasure& measure : manual.measures)
    all.push_back({measure.name, measure.help, Source::declared, index++});
  for (int index = 0; const Behaviour& behaviour : manual.behaviours) {
    NamedMeasure measure{lower_case(behaviour.name), behaviour.help, Source::behaviour, index++};
    std::ranges::replace(measure.name, '-', '_');
    if (std::ranges::count(all, measure.name, &NamedMeasure::name) == 0) all.push_back(std::move(measure));
  }
  return all;
}

void add_measure(Manual& manual, EpisodeMeasure measure) {
  const auto refuse = [&](std::string_view cause) {
    throw std::logic_error(fmt::format("the measure {} {}", in_quotes(measure.name), cause));
  };
  const std::string& name = measure.name;
  if (name.empty() || name[0] <= '9' ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_0123456789") != std::string::npos)
    refuse("needs a name of small letters, digits and `_`, which starts with no digit");
  if (std::ranges::count(measures_of(manual), name, &NamedMeasure::name) > 0) refuse("is declared twice");
  if (manual.measures.size() == max_measures)
    refuse(fmt::format("is one more than the limit of {}", max_measures));
  manual.measures.push_back(std::move(measure));
}

void take_measures(const Manual& manual, Moment& last, Outcome& outcome) {
  for (std::size_t index = 0; index < manual.measures.size(); ++index)
    if (const auto& take = manual.measures[index].take) outcome.measures[index] = take(last);
}

}  // namespace gparcade
