#include "tools/scenario/invariants.hpp"

#include <doctest/doctest.h>

#include "actors/app/data_folder.hpp"

namespace zombs::testing {

struct Watched {
  app::DataFolder data{ZOMBS_DATA_DIR};
  bus::Setting setting{app::floors_in(data.floor_files("arena/cube")), data.rules()};
  WorldSnapshot world{.characters = {{.id = first_player,
                                      .position = setting.floors[0]->plan().starts[0].position,
                                      .health = 100,
                                      .up = setting.floors[0]->plan().starts[0].up}}};
  scenario::Invariants invariants;

  std::string broken_by(const std::vector<Envelope>& log = {}) {
    const std::optional<scenario::Violation> violation = invariants.check(setting, log, world);
    return violation ? std::string(name_of(violation->invariant)) : "none";
  }
};

TEST_CASE_FIXTURE(Watched, "each invariant notices its own kind of fault") {
  REQUIRE(broken_by() == "none");
  const Character sound = world.characters[0];
  world.characters[0].position.x = 0.1F;
  CHECK(broken_by() == "nobody_in_a_wall");
  for (const float health : {0.0F, 101.0F, std::nanf("")}) {
    world.characters[0] = sound;
    world.characters[0].health = health;
    CHECK(broken_by() == "health_in_range");
  }
  world.characters = {sound, sound};
  CHECK(broken_by() == "nothing_duplicated");
  world.characters = {sound};

  const Envelope death{.from = first_player, .body = Died{}};
  CHECK(broken_by({death, {.from = first_player, .body = Respawned{}}, death}) == "none");
  CHECK(broken_by({death}) == "one_death_each");
  const Envelope taken{.from = PickupId(1), .body = PickupTaken{}};
  CHECK(broken_by({taken}) == "none");
  CHECK(broken_by({taken}) == "nothing_duplicated");
  const Envelope restart{.id = 2, .cause = 1, .from = the_supervisor, .body = ActorRestarted{}};
  CHECK(broken_by({{.id = 1, .from = Address(Kind::script), .body = Crash{}}, restart}) == "none");
  CHECK(broken_by({{.id = 1, .from = ZombieId(1), .body = Stir{}}, restart}) == "nothing_throws");
  CHECK(broken_by({{.from = DoorId(1), .body = Stir{}}}) == "senders_declared");
}

}  // namespace zombs::testing
