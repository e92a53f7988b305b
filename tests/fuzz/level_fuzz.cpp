#include "gp/game/picture.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace gparcade::fuzz {

void try_input(const std::string& bytes) {
  Value options;
  options.set("name", Value::scalar(arena().name));
  options.set("level", Value::scalar(as_file(bytes)));
  const std::unique_ptr<Arena> game = Catalog::built_in().open(Settings(options));
  game->describe_level(1);
  game->level_source(1);

  std::vector<Action> moves;
  for (const auto name : {"F", "L", "R", "U", "D", "J", "RJ", "RS", "-"})
    if (const std::optional<Action> move = game->parse_action(name)) moves.push_back(*move);
  Random random(hash_of(bytes), Purpose::episodes);
  const std::unique_ptr<Session> session = game->begin(1);
  for (int tick = 0; tick < 50 && session->step(random.pick(moves));) ++tick;
  session->trace_row();
  session->outcome();
  Picture picture;
  session->draw(picture);
}

}  // namespace gparcade::fuzz
