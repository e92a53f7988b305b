#pragma once

#include <string>
#include <vector>

#include "experiments/inspect/profile.hpp"

namespace gparcade {

/// One node as it is shown. Its parameters are part of its label.
struct NodeBox {
  std::string label;
  std::string role;    ///< What it is to its parent, where order alone does not say: `then`, `else`, a key.
  std::string runs;    ///< In words; empty without a profile.
  std::string values;  ///< Likewise, and only for a number.
  double share = 0;    ///< Of the decisions.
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

/// The colour of a node that is used in a share of the decisions, and the colour to write on it.
struct Heat {
  explicit Heat(double share);

  std::string fill;
  std::string ink;
};

}  // namespace gparcade
