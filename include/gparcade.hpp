#pragma once

// The library's public interface: see docs/library.md.

#include "experiments/cli/command_line.hpp"
#include "experiments/cluster/cluster.hpp"
#include "experiments/compare/compare.hpp"
#include "experiments/config/config.hpp"
#include "experiments/evaluate/evaluate.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/run/run.hpp"
#include "gp/game/picture.hpp"
#include "gp/program/printer.hpp"
#include "gp/program/reader.hpp"
#include "gp/support/math.hpp"
