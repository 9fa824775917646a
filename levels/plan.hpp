#pragma once

// A level as its file spells it. docs/levels.md is the reference. Positions are in metres, and
// where a thing stands on the floor they are where its feet are.

#include <optional>
#include <string>
#include <vector>

#include "levels/directions.hpp"
#include "messages/types/story.hpp"

namespace zombs {

struct DoorPlan {
  Vec3 position{};  ///< Anywhere in its cell, which has walls on two opposite sides.
  std::optional<Item> lock;
  bool open = false;
  std::string label;  ///< On the plate beside it.
  static constexpr std::size_t required_fields = 1;
  ZOMBS_FIELDS(position, lock, open, label)
};

/// Where the waves of a horde come in.
struct GatePlan {
  Vec3 position{};
  ZOMBS_FIELDS(position)
};

struct FurniturePlan {
  std::string kind;  ///< One of the rules' furniture.
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(kind, position, forward)
};

ZOMBS_ENUM(LampKind, cold, flickering, red, warm)

struct LampPlan {
  Vec3 position{};  ///< It hangs from the ceiling above this point.
  LampKind kind = LampKind::cold;
  static constexpr std::size_t required_fields = 1;
  ZOMBS_FIELDS(position, kind)
};

ZOMBS_ENUM(SignKind, direction, exit)

struct SignPlan {
  std::string text;
  Vec3 position{};        ///< It hangs from the ceiling above this point.
  Vec3 forward{1, 0, 0};  ///< Towards its reader.
  SignKind kind = SignKind::direction;
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(text, position, forward, kind)
};

/// The first four lie on the floor under the position. The rest are on the wall behind it.
ZOMBS_ENUM(StainKind, pool, trail, footprints, papers, splash, handprints)

struct StainPlan {
  StainKind kind{};
  Vec3 position{};
  Vec3 forward{1, 0, 0};  ///< Along a trail, or out of the wall.
  float length = 1.5F;
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(kind, position, forward, length)
};

/// A flight to look at, not to climb: it fills one cell's width, and an objective at its foot ends
/// the floor.
struct StairsPlan {
  Vec3 position{};        ///< The middle of the foot of its first step.
  Vec3 forward{1, 0, 0};  ///< It rises this way, up to the next wall.
  static constexpr std::size_t required_fields = 1;
  ZOMBS_FIELDS(position, forward)
};

ZOMBS_ENUM(Deed, reach, take, open)

struct ObjectivePlan {
  Deed deed{};
  Vec3 position{};  ///< Of the place, the pickup or the door.
  std::string text;
  std::string thought;
  std::string hint;
  float radius = 1.5F;
  bool optional = false;            ///< Meeting a later objective passes this one by.
  std::vector<SpawnZombie> ambush;  ///< These arrive when it is met.
  Axis up = level_up;               ///< Of the surface that it is on.
  static constexpr std::size_t required_fields = 3;
  ZOMBS_FIELDS(deed, position, text, thought, hint, radius, optional, ambush, up)

  bool covers(Vec3 point) const { return length_squared(point - position) <= radius * radius; }
};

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
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(cell, layers, name, mode, ending, starts, objectives, doors, pickups, zombies,
               furniture, stairs, lamps, signs, stains, gates)
};

}  // namespace zombs
