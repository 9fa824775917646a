#pragma once

// What players and zombies are told, and what they tell of themselves.

#include "messages/types/declare.hpp"
#include "messages/values/kit.hpp"

namespace zombs {

struct StartPlayer {
  Vec3 position{};
  Vec3 forward{};
  Axis up{};
  std::vector<WeaponKind> weapons;
  Team team{};
  std::vector<Item> items;
  std::optional<Belongings> brings;  ///< In place of the weapons and items, for one who returns.
  ZOMBS_MESSAGE(StartPlayer, "Begin life as a player.", position, forward, up, weapons, team, items,
                brings)
  ZOMBS_OPTIONAL(brings)
};

struct Equip {
  std::vector<WeaponKind> weapons;
  std::vector<Item> items;
  std::optional<Belongings> brings;  ///< In place of the weapons and items, for one who returns.
  ZOMBS_MESSAGE(Equip, "Somebody else plays on from here: keep only the keys, and carry this.",
                weapons, items, brings)
  ZOMBS_OPTIONAL(weapons, items, brings)
};

struct Equipped {
  float health = 0;
  ZOMBS_EVENT(Equipped, figures, "A player has another's kit, and this much health.", health)
};

struct DropKeys {
  ZOMBS_MESSAGE(DropKeys, "Leave the keys to the others, who can still get to their doors.")
};

struct Arrive {
  Vec3 position{};
  Vec3 forward{};
  Axis up{};
  float health = 0;
  Kit kit;
  ZOMBS_MESSAGE(Arrive, "Be here and have this, dead or alive: on a new floor, or at a checkpoint.",
                position, forward, up, health, kit)
};

struct Respawn {
  Vec3 position{};
  Vec3 forward{};
  Axis up{};
  ZOMBS_MESSAGE(Respawn, "If dead, live again here.", position, forward, up)
};

struct Respawned {
  Axis up{};
  float health = 0;
  ZOMBS_EVENT(Respawned, figures, "A player lives again, or has arrived somewhere else.", up,
              health)
};

struct StartZombie {
  Vec3 position{};
  Vec3 forward{};
  ZombieKind kind{};
  bool passive = false;
  bool hunting = false;
  Axis up = Axis::plus_y;
  bool roams = false;
  ZOMBS_MESSAGE(StartZombie, "Begin as a zombie.", position, forward, kind, passive, hunting, up,
                roams)
};

struct PlayerSpawned {
  Axis up{};
  float health = 0;
  Team team{};
  ZOMBS_EVENT(PlayerSpawned, figures, "A player joined the world.", up, health, team)
};

struct ZombieSpawned {
  ZombieKind kind{};
  Axis up{};
  float health = 0;
  ZOMBS_EVENT(ZombieSpawned, figures, "A zombie joined the world.", kind, up, health)
};

struct Moved {
  Vec3 position{};
  Vec3 forward{};
  ZOMBS_EVENT(Moved, motion, "A character spawned, or its feet are in a new place.", position,
              forward)
};

struct Turned {
  Vec3 forward{};
  float pitch = 0;
  std::uint32_t sequence = 0;
  ZOMBS_EVENT(Turned, motion, "A player's view turned, or a zombie turned on the spot.", forward,
              pitch, sequence)
};

struct ActivityChanged {
  Activity activity{};
  ZOMBS_EVENT(ActivityChanged, figures, "A character began to do something else, or began anew.",
              activity)
};

struct Jumped {
  ZOMBS_EVENT(Jumped, figures, "A player left the ground.")
};

struct Landed {
  float speed = 0;
  ZOMBS_EVENT(Landed, figures, "A player came down.", speed)
};

struct GravityChanged {
  Axis up{};
  ZOMBS_EVENT(GravityChanged, figures, "A player hooked, or a crawler took to another surface.", up)
};

struct StaminaChanged {
  float stamina = 0;
  ZOMBS_EVENT(StaminaChanged, motion, "A player's stamina, from 0 to 1, moved by a fiftieth.",
              stamina)
};

struct Damage {
  float amount = 0;
  CharacterId by;
  Vec3 push{};
  std::optional<WeaponKind> with;
  ZOMBS_MESSAGE(Damage, "Lose health, and gain the velocity of the push.", amount, by, push, with)
  ZOMBS_OPTIONAL(by, push, with)
};

struct Shove {
  Vec3 push{};
  Ticks slow_ticks = 0;
  CharacterId by;
  ZOMBS_MESSAGE(Shove, "Take the velocity of the push, unhurt, and be slow for a while.", push,
                slow_ticks, by)
  ZOMBS_OPTIONAL(slow_ticks, by)
};

struct Slowed {
  Ticks until = 0;
  ZOMBS_EVENT(Slowed, figures, "Foam clings to a zombie.", until)
};

struct Hurt {
  float amount = 0;
  float health = 0;
  CharacterId by;
  ZOMBS_EVENT(Hurt, figures, "A character took damage, and has this much health left.", amount,
              health, by)
};

struct Healed {
  float health = 0;
  ZOMBS_EVENT(Healed, figures, "A player has more health.", health)
};

struct Died {
  CharacterId by;
  std::optional<WeaponKind> with;
  ZOMBS_EVENT(Died, figures, "A character died. It says so once for each life.", by, with)
};

struct InventoryChanged {
  Kit kit;
  ZOMBS_EVENT(InventoryChanged, figures, "A player carries or holds something else.", kit)
};

struct Combined {
  std::string name;
  std::int32_t tier = 0;
  std::vector<Item> components;
  ZOMBS_EVENT(Combined, figures, "A recipe was complete, and a player's components became this.",
              name, tier, components)
};

struct AttractionChanged {
  float range = 0;
  ZOMBS_EVENT(AttractionChanged, figures, "Zombies can see a player from this far.", range)
};

struct NoiseMade {
  Vec3 position{};
  float range = 0;
  bool lure = false;
  ZOMBS_EVENT(NoiseMade, noises, "Something happened that zombies within range can hear.", position,
              range, lure)
};

struct Stir {
  ZOMBS_MESSAGE(Stir, "A sleeping zombie's timer: look and listen.")
};

struct Rot {
  ZOMBS_MESSAGE(Rot, "A corpse's timer: go.")
};

struct MindChanged {
  Mind mind{};
  PlayerId prey;
  Stimulus stimulus{};
  ZOMBS_EVENT(MindChanged, figures, "A zombie noticed something, lost it, or gave up.", mind, prey,
              stimulus)
};

struct Groaned {
  Vec3 position{};
  ZOMBS_EVENT(Groaned, noises, "A zombie groaned.", position)
};

struct Screamed {
  Vec3 position{};
  ZOMBS_EVENT(Screamed, noises, "A screamer called the others.", position)
};

}  // namespace zombs
