#pragma once

// Doors and pickups.

#include "messages/types/declare.hpp"

namespace zombs {

struct StartDoor {
  Vec3 position{};
  bool open = false;
  std::optional<Item> lock;
  ZOMBS_MESSAGE(StartDoor, "Begin as the level's door of the same number.", position, open, lock)
};

struct OpenDoor {
  std::vector<Item> keys;
  static constexpr std::size_t required_fields = 0;
  ZOMBS_MESSAGE(OpenDoor, "Open, if unlocked or if one of the keys fits.", keys)
};

struct CloseDoor {
  ZOMBS_MESSAGE(CloseDoor, "Close, unless somebody stands in the way.")
};

struct BatterDoor {
  ZOMBS_MESSAGE(BatterDoor, "Take a blow. Enough of them burst a door that is not locked.")
};

struct DoorUnlocked {
  Vec3 position{};
  FigureId by;
  ZOMBS_EVENT(DoorUnlocked, things, "A key turned.", position, by)
};

struct DoorOpened {
  Vec3 position{};
  FigureId by;
  ZOMBS_EVENT(DoorOpened, things, "A door swung open.", position, by)
};

struct DoorClosed {
  Vec3 position{};
  FigureId by;
  ZOMBS_EVENT(DoorClosed, things, "A door was shut.", position, by)
};

struct DoorRattled {
  Vec3 position{};
  FigureId by;
  Item lock{};
  ZOMBS_EVENT(DoorRattled, things, "Somebody tried a door without its key.", position, by, lock)
};

struct DoorBattered {
  Vec3 position{};
  FigureId by;
  ZOMBS_EVENT(DoorBattered, things, "A zombie struck a closed door.", position, by)
};

struct StartPickup {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  ZOMBS_MESSAGE(StartPickup, "Begin as an item that lies here.", item, position, up)
};

struct PickupPlaced {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  ZOMBS_EVENT(PickupPlaced, things, "An item can be taken.", item, position, up)
};

struct TakePickup {
  ZOMBS_MESSAGE(TakePickup, "Go to the sender, unless another player was first.")
};

struct ReceiveItem {
  Item item{};
  ZOMBS_MESSAGE(ReceiveItem, "Carry a key or a weapon, or use a medkit or coolant.", item)
};

struct PickupTaken {
  Item item{};
  Vec3 position{};
  PlayerId by;
  ZOMBS_EVENT(PickupTaken, things, "A player took an item.", item, position, by)
};

}  // namespace zombs
