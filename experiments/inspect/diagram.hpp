#pragma once

#include <string>
#include <vector>

#include <limits>
#include "experiments/inspect/profile.hpp"

namespace gparcade {

/// One node as it is shown. Its parameters are part of its label.
struct NodeBox {
  std::string label;
  std::string role;  ///< What it is to its parent, where order alone does not say: `then`, `else`, a key.
  std::string runs;  ///< In words; empty without a profile.
  std::string fill;
  std::string ink;
  int parent = -1;
  int depth = 0;
  bool last_child = true;
};

/// What the text tree, the dot graph and the SVG all draw.
struct Diagram {
  std::vector<NodeBox> boxes;  ///< In prefix order.
  bool has_heat = false;
};

/// Boxes are coloured by type, or by heat if there is a profile. Where there would be more than `most_boxes`,
/// the deepest levels are folded into their parents.
Diagram diagram_of(Tree program, const Language& language, const Profile* profile = nullptr,
                   int most_boxes = max_program_nodes);

/// The colour of the nodes that run in at least a share of the decisions.
struct HeatStep {
  double share;
  const char* colour;
  const char* label;
};

/// Two steps for each power of ten, from 0.1% up.
constexpr auto heat_steps = std::to_array<HeatStep>({{0, "#f1f3f5", "never"},
                                                     {std::numeric_limits<double>::min(), "#fffbe0", ">0"},
                                                     {0.001, "#fff2b8", "0.1%"},
                                                     {0.003, "#fee391", "0.3%"},
                                                     {0.01, "#fecf6b", "1%"},
                                                     {0.03, "#feb254", "3%"},
                                                     {0.1, "#fd9248", "10%"},
                                                     {0.3, "#f8714a", "30%+"}});

}  // namespace gparcade
