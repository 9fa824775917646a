#include "render/ui/hud/recap.hpp"

#include <doctest/doctest.h>

#include "actors/app/data_folder.hpp"
#include "actors/game/game.hpp"
#include "levels/format/level_file.hpp"
#include "messages/codec/toml.hpp"
#include "tests/support/kinds.hpp"

namespace zombs::testing {

/// What the death screen would say, after a game in a corridor with a corner.
std::string recap_after(game::Script sends, WeaponKind weapon) {
  const app::DataFolder data(ZOMBS_DATA_DIR);
  const Shared<levels::Level> level = levels::read_level(
      parse_toml("cell = 3\nlayers = ['''\n...\n##.\n...''']", "a level"), *data.rules());
  sends[1].push_back({Address(Kind::script), the_director,
                      SpawnPlayer{.position = {7.5F, 0, 1.5F}, .weapons = {weapon}}});
  bus::Runtime runtime(1);
  game::Game game(runtime, {{level}, data.rules(), 1}, game::Game::script({}, sends));
  bus::History history;
  while (game.bus().tick() < 3000) {
    game.step();
    history.add(game.bus().log());
    for (const Envelope& message : game.bus().log()) {
      if (message.from != first_player || message.body.as<Died>() == nullptr) continue;
      std::string told;
      for (const render::ui::RecapStep& step :
           render::ui::recap_of(history.explain(message.id), *game.bus().world(), *data.rules())) {
        told += step.text + (step.ticks_before > 0 ? ".. " : "");
      }
      return told;
    }
  }
  return "he lived";
}

TEST_CASE("the recap of a death tells what brought the killer") {
  const Address script(Kind::script);
  const auto walker_at = [&](Vec3 place) {
    return Input{script, the_director, SpawnZombie{.position = place, .forward = {0, 0, -1}}};
  };
  const Input press{script, first_player, Press{Action::fire}};
  const Input release{script, first_player, Release{Action::fire}};
  CHECK(recap_after({{1, {walker_at({7.5F, 0, 7.5F})}}}, weapon_named("laser")) ==
        "A walker saw you... The walker struck the last blow.");
  const std::string heard = recap_after({{1, {walker_at({4.5F, 0, 7.5F})}}, {60, {press, release}}},
                                        weapon_named("laser"));
  CHECK_MESSAGE(heard.starts_with("You used the surgical laser... The noise carried "), heard);
  CHECK_MESSAGE(
      heard.ends_with("A walker heard it, and came to look... The walker struck the last blow."),
      heard);
  const Input wound{script, first_player, Damage{95}};
  const std::string blown_up =
      recap_after({{5, {wound, press}}, {6, {release}}}, weapon_named("bomb"));
  CHECK_MESSAGE(blown_up.starts_with("You used the "), blown_up);
  CHECK_MESSAGE(blown_up.ends_with(" damage."), blown_up);
}

}  // namespace zombs::testing
