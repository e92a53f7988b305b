#pragma once

#include "experiments/compare/compare.hpp"
#include "experiments/run/run.hpp"

namespace gparcade {

/// A program that performs commands in its own process, as the Python package does. It keeps its signals and
/// its standard streams to itself.
struct Host {
  std::optional<TextFile> config;  ///< Stands for the operand CONFIG.
  std::function<void(std::string_view)> print;
  std::function<void(std::string_view)> remark;
  std::function<void(const std::filesystem::path&)> on_new_folder;
  std::function<void(const Progress&)> on_generation;
  GenerationCallback on_record;
  std::function<void(const FinishedRun&)> on_run;
};

/// Performs `run`, `resume`, `compare`, `evaluate`, `inspect` or `population` with `--json` or `--format`,
/// from the words that would follow the program's name. Faults are thrown.
void perform_for(const Host& host, const std::vector<std::string>& words, const Catalog& catalog);

}  // namespace gparcade
