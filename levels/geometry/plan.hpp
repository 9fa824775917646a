#pragma once

// A level as its file describes it. docs/players/levels.md is the reference. Positions are in
// metres, and where a thing stands on the floor they are where its feet are.

#include <optional>
#include <string>
#include <vector>

#include "levels/geometry/directions.hpp"
#include "levels/geometry/trigger_plan.hpp"
#include "messages/snapshot/scenery.hpp"
#include "messages/types/story.hpp"

namespace zombs::levels {

struct DoorPlan {
  Vec3 position{};  ///< Anywhere in its cell, which has walls on two opposite sides.
  std::optional<Item> lock;
  bool open = false;
  std::string label;    ///< On the plate beside it.
  bool sealed = false;  ///< Only an objective or a trigger opens it.
  std::string id;       ///< What triggers call it.
  ZOMBS_FIELDS(position, lock, open, label, sealed, id)
  ZOMBS_OPTIONAL(lock, open, label, sealed, id)
};

/// Where the waves of a horde come in.
struct GatePlan {
  Vec3 position{};
  ZOMBS_FIELDS(position)
};

struct FurniturePlan {
  FurnitureKind kind{};
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  std::string id;  ///< With one it is a prop, which messages can move.
  ZOMBS_FIELDS(kind, position, forward, id)
  ZOMBS_OPTIONAL(forward, id)
};

struct BreakablePlan {
  BreakableKind kind{};
  Vec3 position{};      ///< Anywhere in the gap that it fills.
  Vec3 forward{};       ///< The way through. With none it closes the gap where that is narrower.
  bool sturdy = false;  ///< Only a message breaks it, as is always so for a wall.
  std::string id;
  ZOMBS_FIELDS(kind, position, forward, sturdy, id)
  ZOMBS_OPTIONAL(forward, sturdy, id)

  /// Whether weapons and zombies can break it.
  bool is_fragile() const { return kind == BreakableKind::glass && !sturdy; }
};

ZOMBS_ENUM(LampKind, cold, flickering, red, warm, green, blue)

struct LampPlan {
  Vec3 position{};  ///< It hangs from the ceiling above this point.
  LampKind kind = LampKind::cold;
  LampState state = LampState::on;
  bool emergency = false;  ///< It stays lit in a power cut.
  std::string id;          ///< With one, messages can switch it. Several lamps may share it.
  ZOMBS_FIELDS(position, kind, state, emergency, id)
  ZOMBS_OPTIONAL(kind, state, emergency, id)
};

ZOMBS_ENUM(SignKind, direction, exit)

struct SignPlan {
  std::string text;
  Vec3 position{};        ///< It hangs from the ceiling above this point.
  Vec3 forward{1, 0, 0};  ///< Towards its reader.
  SignKind kind = SignKind::direction;
  ZOMBS_FIELDS(text, position, forward, kind)
  ZOMBS_OPTIONAL(forward, kind)
};

/// `splash`, `handprints` and `drawings` are on the wall behind the position. The rest lie under
/// it.
ZOMBS_ENUM(StainKind, pool, trail, footprints, papers, splash, handprints, helipad, drawings)

struct StainPlan {
  StainKind kind{};
  Vec3 position{};
  Vec3 forward{1, 0, 0};  ///< Along a trail, or out of the wall.
  float length = 1.5F;
  ZOMBS_FIELDS(kind, position, forward, length)
  ZOMBS_OPTIONAL(forward, length)
};

/// A decorative flight of stairs, which cannot be climbed. It is one cell wide, and an objective at
/// its foot ends the floor.
struct StairsPlan {
  Vec3 position{};        ///< The middle of the foot of its first step.
  Vec3 forward{1, 0, 0};  ///< It rises this way, up to the next wall.
  ZOMBS_FIELDS(position, forward)
  ZOMBS_OPTIONAL(forward)
};

struct SurvivorPlan {
  std::string name;
  SurvivorKind person{};
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  SurvivorState plight = SurvivorState::hiding;
  bool follows = false;              ///< Once found.
  std::vector<std::string> lines;    ///< Said in turn, on being found.
  std::vector<std::string> remarks;  ///< Said now and then after that, each once.
  std::vector<Item> gifts;           ///< For the finder.
  std::string id;                    ///< What triggers call him.
  ZOMBS_FIELDS(name, person, position, forward, plight, follows, lines, remarks, gifts, id)
  ZOMBS_OPTIONAL(forward, plight, follows, lines, remarks, gifts, id)
};

/// What the director may add to a story's floor.
struct PacingPlan {
  float lull_seconds = 60;                      ///< It adds nothing for this long.
  std::uint32_t roamers = 0;                    ///< In each build-up.
  std::uint32_t mob = 0;                        ///< In each peak.
  std::vector<ZombieKind> kinds{usual_zombie};  ///< Taken in turn.
  ZOMBS_FIELDS(lull_seconds, roamers, mob, kinds)
  ZOMBS_OPTIONAL(lull_seconds, roamers, mob, kinds)
};

/// A later part of an ambush.
struct ReinforcementPlan {
  float seconds = 0;
  std::vector<SpawnZombie> zombies;
  ZOMBS_FIELDS(seconds, zombies)
};

ZOMBS_ENUM(ObjectiveKind, reach, take, open, use, find, wait, escort)

struct ObjectivePlan {
  ObjectiveKind deed{};
  Vec3 position{};  ///< Of the place, the pickup, the door, the switch or the survivor.
  std::string text;
  std::string thought;
  std::string hint;
  float radius = 1.5F;
  bool optional = false;            ///< Completing a later objective skips this one.
  std::vector<SpawnZombie> ambush;  ///< These arrive when it is met.
  Axis up = level_up;               ///< Of the surface that it is on.
  float seconds = 0;                ///< How long a `wait` lasts.
  // What else happens when it is met. With `ambush`, the first three are shorthand for a trigger.
  std::vector<ReinforcementPlan> reinforcements;
  std::vector<Vec3> opens;  ///< Doors, by any point in their cells.
  std::optional<Awareness> alarm;
  bool checkpoint = false;
  std::string sound;  ///< The name of a sound to play at its position.
  ZOMBS_FIELDS(deed, position, text, thought, hint, radius, optional, ambush, up, seconds,
               reinforcements, opens, alarm, checkpoint, sound)
  ZOMBS_OPTIONAL(thought, hint, radius, optional, ambush, up, seconds, reinforcements, opens, alarm,
                 checkpoint, sound)

  bool covers(Vec3 point) const { return length_squared(point - position) <= radius * radius; }
};

/// The index after the last objective that can be completed while `current` is set. The open
/// objectives run up to and including the first one that is not optional.
inline std::uint32_t end_of_open_objectives(const std::vector<ObjectivePlan>& chain,
                                            std::uint32_t current) {
  while (current < chain.size() && chain[current++].optional) {
  }
  return current;
}

inline Ticks ticks_in(float seconds) {
  return static_cast<Ticks>(seconds * ticks_per_second);
}

struct LevelPlan {
  float cell = 0;
  std::vector<std::string> layers;
  std::string name;
  Mode mode = Mode::sandbox;
  std::string ending;  ///< Shown when the last objective is met.
  std::vector<SpawnPlayer> starts;
  std::vector<ObjectivePlan> objectives;
  std::vector<DoorPlan> doors;
  std::vector<SpawnPickup> pickups;
  std::vector<SpawnZombie> zombies;
  std::vector<FurniturePlan> furniture;
  std::vector<StairsPlan> stairs;
  std::vector<LampPlan> lamps;
  std::vector<SignPlan> signs;
  std::vector<StainPlan> stains;
  std::vector<GatePlan> gates;
  std::string
      next;  ///< The level that a story goes on to: a path from this file, or a shipped name.
  std::vector<SurvivorPlan> survivors;
  PacingPlan pacing;
  Vec3 tint{1, 1, 1};  ///< Tints the fog and the ambient light.
  std::vector<BreakablePlan> breakables;
  std::vector<RegionPlan> regions;
  std::vector<std::string> flags;  ///< Those that its triggers read and none of them sets.
  std::vector<TriggerPlan> triggers;
  ZOMBS_FIELDS(cell, layers, name, mode, ending, starts, objectives, doors, pickups, zombies,
               furniture, stairs, lamps, signs, stains, gates, next, survivors, pacing, tint,
               breakables, regions, flags, triggers)
  ZOMBS_OPTIONAL(name, mode, ending, starts, objectives, doors, pickups, zombies, furniture, stairs,
                 lamps, signs, stains, gates, next, survivors, pacing, tint, breakables, regions,
                 flags, triggers)
};

}  // namespace zombs::levels
