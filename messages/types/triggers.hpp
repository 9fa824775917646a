#pragma once

// What a level's triggers notice by themselves, and their flags.

#include "messages/types/declare.hpp"

namespace zombs {

struct StartTriggers {
  bool needs_players = false;
  ZOMBS_MESSAGE(StartTriggers,
                "Begin to run the triggers of the game's floors. If they need players, their time "
                "stands still while there are none.",
                needs_players)
};

struct FloorBegan {
  std::uint32_t floor = 0;
  bool is_retry = false;
  ZOMBS_EVENT(FloorBegan, story,
              "The floor's things are in place, at its start or after a death. Only a game with "
              "triggers has this.",
              floor, is_retry)
};

struct RegionEntered {
  std::string region;
  CharacterId by;
  Vec3 position{};
  ZOMBS_EVENT(RegionEntered, story, "A character entered one of the level's regions.", region, by,
              position)
};

struct RegionLeft {
  std::string region;
  CharacterId by;
  Vec3 position{};
  ZOMBS_EVENT(RegionLeft, story, "A character left a region, died in it or was removed.", region,
              by, position)
};

struct ThingSeen {
  std::string thing;
  PlayerId by;
  Vec3 position{};
  float distance = 0;
  ZOMBS_EVENT(ThingSeen, story,
              "A named thing or a region that a trigger waits for came into a player's view.",
              thing, by, position, distance)
};

struct SetFlag {
  std::string flag;
  std::int32_t value = 1;
  ZOMBS_MESSAGE(SetFlag, "Give a flag this value. Every flag begins as 0.", flag, value)
  ZOMBS_OPTIONAL(value)
};

struct AddToFlag {
  std::string flag;
  std::int32_t amount = 1;
  ZOMBS_MESSAGE(AddToFlag, "Count a flag up, or down if the amount is negative.", flag, amount)
  ZOMBS_OPTIONAL(amount)
};

struct FlagChanged {
  std::string flag;
  std::int32_t value = 0;
  ZOMBS_EVENT(FlagChanged, story, "A flag has a new value.", flag, value)
};

struct TriggerStopped {
  std::string trigger;
  std::string reason;
  ZOMBS_EVENT(TriggerStopped, faults, "A trigger ran away, and will send nothing more.", trigger,
              reason)
};

}  // namespace zombs
