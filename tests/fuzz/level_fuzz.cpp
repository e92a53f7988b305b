#include "games/level_files.hpp"
#include "gp/game/picture.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {

namespace {

std::unique_ptr<Arena> game_on(const std::string& level) {
  Value options;
  options.set("name", Value::scalar(arena().name));
  options.set("level", Value::scalar(level));
  return Catalog::built_in().open(Settings(options));
}

}  // namespace

void try_input(const std::string& bytes) {
  const std::string file = as_file(bytes);
  const std::size_t levels = count_levels(file);
  const std::unique_ptr<Arena> game = game_on(levels > 1 ? file + ':' + std::to_string(levels) : file);
  game->describe_level(1);
  const std::string source = game->level_source(1).value();
  try {
    require(game_on(as_file(source))->level_source(1) == source, "our own form of it reads back the same");
  } catch (const InputError& error) {
    require(false, error.what());
  }

  std::vector<AnyAction> moves;
  for (const auto name : {"F", "L", "R", "U", "D", "J", "RJ", "RS", "-"})
    if (const std::optional<AnyAction> move = game->parse_action(name)) moves.push_back(*move);
  Random random(hash_of(bytes), Purpose::episodes);
  const std::unique_ptr<Session> session = game->begin(1);
  for (int tick = 0; tick < 50 && session->step(random.pick(moves));) ++tick;
  session->trace_row();
  session->outcome();
  Picture picture;
  session->draw(picture);
}

}  // namespace gparcade::fuzz
