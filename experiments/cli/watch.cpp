#include <fmt/format.h>

#include "experiments/cli/commands.hpp"
#include "experiments/cli/picking.hpp"
#include "experiments/cli/viewing.hpp"
#include "experiments/evaluate/player.hpp"
#include "experiments/io/interrupt.hpp"
#include "experiments/view/gif.hpp"
#include "experiments/view/trace.hpp"
#include "gp/play/levels.hpp"

namespace gparcade {
namespace {

constexpr int least_side = 64, most_side = 4096;

void reject_idle_options(const Invocation& invocation) {
  invocation.only("best", !invocation.has("worst"), "without --worst");
  invocation.only("episodes", invocation.has("best") || invocation.has("worst"), "with --best or --worst");
  for (const char* option : {"seconds", "size", "with-program"})
    invocation.only(option, invocation.has("gif"), "with --gif");
  for (const char* option : {"paused", "text"})
    invocation.only(option, !invocation.has("gif"), "without --gif");
  for (const char* option : {"gif", "record", "from", "speed", "paused", "text", "json"})
    invocation.only(option, !invocation.has("trace"), "without --trace");
}

/// The first of the episodes that `evaluate` plays with the highest score, or the lowest.
Seed extreme_seed(const Invocation& invocation, const Player& player) {
  const int episodes = invocation.integer("episodes", {1, max_episodes});
  const std::vector<Seed> seeds =
      evaluation_seeds(player.arena(), invocation.seed(), distinct_episodes(player.arena(), episodes));
  const std::vector<Outcome> outcomes = player.arena().score(player.strategy(), seeds);
  const auto chosen = invocation.has("best") ? std::ranges::max_element(outcomes, {}, &Outcome::score)
                                             : std::ranges::min_element(outcomes, {}, &Outcome::score);
  return seeds[chosen - outcomes.begin()];
}

std::optional<view::Size> size_of(const Invocation& invocation) {
  const std::optional<std::string> text = invocation.text("size");
  if (!text) return std::nullopt;
  const std::vector<std::string_view> sides = split(*text, "xX");
  const auto side = [&](int index) {
    const int pixels = sides.size() == 2 ? parse_number<int>(trimmed(sides[index])).value_or(0) : 0;
    if (pixels >= least_side && pixels <= most_side) return pixels;
    throw InputError({"--size"}, fmt::format("expected WIDTHxHEIGHT, each from {} to {}, but found {}",
                                             least_side, most_side, in_quotes(*text)));
  };
  return view::Size{side(0), side(1)};
}

void film(const Invocation& invocation, const Arena& arena, const view::Performer& performer,
          const view::Opening& opening) {
  const view::Film plan{invocation.number("seconds", {0.04, 3600}), size_of(invocation),
                        invocation.has("with-program")};
  catch_interrupts();
  const std::unique_ptr<Replacement> gif = output_file(invocation, "gif"),
                                     record = output_file(invocation, "record");
  view::Show show(arena, performer, opening, false);
  view::write_gif(show, plan, [&](std::string_view bytes) {
    if (interrupt_requested()) throw Interrupted("interrupted; no GIF was written");
    gif->write(bytes);
  });
  gif->commit();
  report_episode(invocation, show, record.get());
}

void print_trace(const Invocation& invocation, const Arena& arena, const view::Performer& performer,
                 const view::Opening& opening) {
  view::Playback playback(arena, performer, opening.seed);
  view::write_trace(playback, {opening.seed}, [](std::string_view piece) { fmt::print("{}", piece); });
  if ((invocation.has("best") || invocation.has("worst")) && !invocation.quiet())
    fmt::print(stderr, "This is the episode of seed {}.\n", opening.seed);
}

void watch(const Invocation& invocation) {
  reject_idle_options(invocation);
  const Player player =
      load_player(player_sources(invocation)[0], invocation.game_changes(), invocation.catalog);
  Outputs outputs;
  outputs.protect(player);
  if (invocation.has("gif")) outputs.claim(*invocation.text("gif"), output_kind::gif, "--gif");
  claim_recording(invocation, outputs);
  view::Opening opening = opening_of(invocation);
  opening.tick = invocation.integer("from", {0, 1'000'000'000});
  opening.paused = invocation.has("paused");
  if (invocation.has("best") || invocation.has("worst")) opening.seed = extreme_seed(invocation, player);
  const auto perform = invocation.has("trace") ? print_trace : invocation.has("gif") ? film : view_episode;
  perform(invocation, player.arena(), {player.name, player.program, player.agent}, opening);
}

}  // namespace

Command watch_command() {
  return {
      "watch",
      "PLAYER",
      "Shows a player's game, beside its program and sensors.\nPress ? for the keys.",
      viewing_options(picking_options({{"best", "", "the best of the episodes that `evaluate` plays"},
                                       {"worst", "", "the worst of them"},
                                       {"episodes", "N", "how many they are", "100"},
                                       {"from", "TICK", "starts at this tick", "0"},
                                       {"paused", "", "starts paused"},
                                       {"trace", "", "prints the episode as CSV, and needs no display"},
                                       {"gif", "FILE", "writes a GIF, and needs no display"},
                                       {"seconds", "S", "the GIF's greatest length", "30"},
                                       {"size", "WxH", "the GIF's size in pixels"},
                                       {"with-program", "", "the GIF shows the program and sensors too"}})),
      {"watch my-snake --worst", "watch agent:forward --game platformer --gif forward.gif --seconds 10"},
      watch};
}

}  // namespace gparcade
