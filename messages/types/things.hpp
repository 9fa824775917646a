#pragma once

// Doors and pickups.

#include "messages/types/declare.hpp"

namespace zombs {

struct StartDoor {
  Vec3 position{};
  bool open = false;
  std::optional<Item> lock;
  bool sealed = false;
  std::uint32_t index = 0;
  ZOMBS_MESSAGE(StartDoor, "Start the level's door with this index.", position, open, lock, sealed,
                index)
};

struct DoorHung {
  std::uint32_t index = 0;
  bool open = false;
  std::optional<Item> lock;
  bool sealed = false;
  ZOMBS_EVENT(DoorHung, things, "The sender is the level's door with this index.", index, open,
              lock, sealed)
};

struct ReleaseDoor {
  ZOMBS_MESSAGE(ReleaseDoor, "Open, even if locked or sealed.")
};

struct OpenDoor {
  std::vector<Item> keys;
  ZOMBS_MESSAGE(OpenDoor, "Open, if unlocked or if one of the keys fits.", keys)
  ZOMBS_OPTIONAL(keys)
};

struct CloseDoor {
  ZOMBS_MESSAGE(CloseDoor, "Close, unless somebody stands in the way.")
};

struct BatterDoor {
  std::uint32_t blows = 1;
  ZOMBS_MESSAGE(BatterDoor,
                "Take this many blows at once. Enough blows burst open a door that is not locked.",
                blows)
  ZOMBS_OPTIONAL(blows)
};

struct DoorUnlocked {
  Vec3 position{};
  CharacterId by;
  ZOMBS_EVENT(DoorUnlocked, things, "A door was unlocked with a key.", position, by)
};

struct DoorOpened {
  Vec3 position{};
  CharacterId by;
  ZOMBS_EVENT(DoorOpened, things, "A door swung open.", position, by)
};

struct DoorClosed {
  Vec3 position{};
  CharacterId by;
  ZOMBS_EVENT(DoorClosed, things, "A door was shut.", position, by)
};

struct DoorRattled {
  Vec3 position{};
  CharacterId by;
  std::optional<Item> lock;
  ZOMBS_EVENT(DoorRattled, things, "Somebody tried a door without its key, or a sealed one.",
              position, by, lock)
};

struct DoorBattered {
  Vec3 position{};
  CharacterId by;
  ZOMBS_EVENT(DoorBattered, things, "A zombie struck a closed door.", position, by)
};

struct StartPickup {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  std::string text;
  std::string id;
  ZOMBS_MESSAGE(StartPickup, "Start a pickup that lies here.", item, position, up, text, id)
  ZOMBS_OPTIONAL(id)
};

struct PickupPlaced {
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  ZOMBS_EVENT(PickupPlaced, things, "A pickup appeared, and can be taken.", item, position, up)
};

struct TakePickup {
  ZOMBS_MESSAGE(TakePickup, "Give the item to the sender, unless another player took it first.")
};

struct ReceiveItem {
  Item item{};
  ZOMBS_MESSAGE(ReceiveItem, "Carry an item or, if it is a medkit or coolant, use it.", item)
};

struct PickupTaken {
  Item item{};
  Vec3 position{};
  PlayerId by;
  std::string text;
  ZOMBS_EVENT(PickupTaken, things, "A player took an item.", item, position, by, text)
};

}  // namespace zombs
