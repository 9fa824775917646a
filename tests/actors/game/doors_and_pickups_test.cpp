#include <doctest/doctest.h>

#include "actors/game/door/door.hpp"
#include "actors/game/pickup/pickup.hpp"
#include "tests/actors/harness.hpp"

namespace zombs::testing {

Shared<levels::Level> corridor_with_door() {
  return level_from("cell = 2\nlayers = ['...']\ndoors = [{ position = [3, 0, 1] }]");
}

TEST_CASE("a locked door stays shut, until its own key opens it") {
  Solo<game::door::Door> door(DoorId(1), corridor_with_door());
  door.tell(StartDoor{.lock = item_named("red_key")});
  CHECK(door.tell(OpenDoor{{item_named("blue_key")}}) == "DoorRattled");
  for (int blow = 0; blow < 20; ++blow) CHECK(door.tell(BatterDoor{}) == "DoorBattered");
  CHECK(door.tell(OpenDoor{{item_named("red_key")}}) == "DoorUnlocked DoorOpened NoiseMade");
  CHECK_MESSAGE(door.tell(OpenDoor{}).empty(), "a second push makes no second creak");
  CHECK(door.tell(CloseDoor{}) == "DoorClosed NoiseMade");
  CHECK(door.tell(OpenDoor{}) == "DoorOpened NoiseMade");
}

TEST_CASE("enough blows burst a door") {
  Solo<game::door::Door> door(DoorId(1), corridor_with_door());
  door.tell(StartDoor{});
  for (std::uint32_t blow = 1; blow < shipped_rules()->door.blows_to_burst; ++blow) {
    CHECK(door.tell(BatterDoor{}) == "DoorBattered");
  }
  CHECK(door.tell(BatterDoor{}) == "DoorBattered DoorOpened NoiseMade");
}

TEST_CASE("of two who ask for a pickup, the second is refused") {
  Solo<game::pickup::Pickup> pickup(PickupId(1), corridor_with_door());
  CHECK(pickup.tell(StartPickup{item_named("medkit")}) == "PickupPlaced");
  CHECK(pickup.tell(TakePickup{}, PlayerId(1)) == "ReceiveItem PickupTaken Despawn");
  CHECK(pickup.tell(TakePickup{}, PlayerId(2)) == "Refused");
}

}  // namespace zombs::testing
