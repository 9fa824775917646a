#include "actors/app/data_folder.hpp"
#include "tests/actors/io/network/party.hpp"
#include "tests/support/files.hpp"
#include "tests/support/manual_mod.hpp"

namespace zombs::testing {

TEST_CASE("a client sees the zombie, the weapon and the scare of the manual's mod") {
  const ScratchFolder folder;
  write_manual_mod(folder / "");
  const app::Mod mod{"night_shift", folder / "night_shift"};
  const app::DataFolder data = app::DataFolder(ZOMBS_DATA_DIR).with_mods({&mod, 1});
  const KindNames& names = data.rules()->names;
  Party party(app::floors_in(data.floor_files("corridor")), {.mode = Mode::story}, foul_weather,
              data.rules());

  Party::Member& guest = party.join("Guest");
  CHECK(names.of(levels::find_player(*guest.seen, guest.player)->kit.in_hand) == "stapler");
  guest.send(Press{Action::forward});
  party.run(180);
  const std::vector<Envelope> power = all_of_type<PowerSwitched>(guest.heard);
  REQUIRE(power.size() == 1);
  CHECK_FALSE(power.front().body.as<PowerSwitched>()->on);
  REQUIRE(levels::zombie_characters(*guest.seen).size() == 1);
  CHECK(names.of(levels::zombie_characters(*guest.seen).front().zombie_kind) == "ghoul");
}

}  // namespace zombs::testing
