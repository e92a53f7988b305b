#include "experiments/cli/progress_display.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "experiments/run/budget.hpp"
#include "gp/program/printer.hpp"

namespace gparcade {
namespace {

double share_done(const Progress& progress) {
  return share_spent(progress.evolution.plan.stop, Spent::of(progress.evolution.history, progress.seconds));
}

std::string status_of(const Progress& progress) {
  const Evolution& evolution = progress.evolution;
  double fitness = 0, nodes = 0;
  for (const Bulletin& news : evolution.bulletins) {
    fitness += news.mean_fitness / static_cast<double>(evolution.bulletins.size());
    nodes += news.mean_nodes / static_cast<double>(evolution.bulletins.size());
  }
  const double done = share_done(progress);
  return fmt::format(
      "gen {}  best {:.5g}  mean {:.4g}  size {:.0f}  {:.3g} M moves/s{}  champion {:.5g}",
      evolution.history.generations, evolution.best().merit.fitness, fitness, nodes,
      progress.ticks_per_second / 1e6,
      done > 0 ? fmt::format("  {:.0f} s left", progress.seconds / done - progress.seconds) : "",
      evolution.history.champion.merit.score);
}

/// A line that wraps could not be drawn over.
std::string bar_line(const Progress& progress) {
  winsize window{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  const int columns = window.ws_col > 0 ? window.ws_col : 80;
  const std::string status = status_of(progress);
  const int width = std::clamp(columns - static_cast<int>(status.size()) - 4, 8, 24);
  const auto filled = static_cast<std::size_t>(share_done(progress) * width);
  return fmt::format("[{:.<{}}] {}", std::string(filled, '#'), width, status).substr(0, columns - 1);
}

}  // namespace

ProgressDisplay::ProgressDisplay(const Invocation& invocation)
    : quiet_(invocation.quiet()),
      live_(isatty(STDERR_FILENO) != 0),
      results_(invocation.json() ? stderr : stdout) {}

void ProgressDisplay::show(const Progress& progress) {
  const Evolution& evolution = progress.evolution;
  if (progress.experiment.output.champions &&
      evolution.history.generations % evolution.plan.migration.interval == 0)
    print_leader(evolution);
  if (quiet_) return;
  if (shown_at_ && progress.seconds - *shown_at_ < (live_ ? 0.1 : 1)) return;
  shown_at_ = progress.seconds;
  bar_is_up_ = live_;
  const std::string line = live_ ? fmt::format("\r{}\x1b[K", bar_line(progress)) : status_of(progress) + "\n";
  std::fputs(line.c_str(), stderr);
}

void ProgressDisplay::clear() {
  if (bar_is_up_) std::fputs("\r\x1b[K", stderr);
  bar_is_up_ = false;
}

void ProgressDisplay::print_leader(const Evolution& evolution) {
  clear();
  const OwnedIndividual& leader = evolution.best();
  const std::optional<double> perfect = evolution.arena.perfect_score;
  // The error is snake-pit's measure: the shortfall from perfect play, summed over the episodes.
  fmt::print(results_, "generation {}: fitness {:.6g}{}\n{}\n", evolution.history.generations,
             leader.merit.fitness,
             perfect ? fmt::format(", error {:.6g}",
                                   (*perfect - leader.merit.fitness) * evolution.plan.evaluation.episodes)
                     : "",
             one_line(leader.program, evolution.arena.language()));
}

}  // namespace gparcade
