#pragma once

// Commands to players and zombies, and the events that they emit.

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
  std::optional<Belongings> brings;  ///< Replaces the weapons and items for a returning person.
  ZOMBS_MESSAGE(StartPlayer, "Start a player.", position, forward, up, weapons, team, items, brings)
  ZOMBS_OPTIONAL(brings)
};

struct Equip {
  std::vector<WeaponKind> weapons;
  std::vector<Item> items;
  std::optional<Belongings> brings;  ///< Replaces the weapons and items for a returning person.
  ZOMBS_MESSAGE(Equip,
                "Keep only the keys and carry this instead, because somebody else takes over the "
                "player.",
                weapons, items, brings)
  ZOMBS_OPTIONAL(weapons, items, brings)
};

struct Equipped {
  float health = 0;
  ZOMBS_EVENT(Equipped, figures, "A player was given a different kit, and has this much health.",
              health)
};

struct DropKeys {
  ZOMBS_MESSAGE(DropKeys, "Drop the keys, so that the other players can still open their doors.")
};

struct Arrive {
  Vec3 position{};
  Vec3 forward{};
  Axis up{};
  float health = 0;
  Kit kit;
  ZOMBS_MESSAGE(Arrive,
                "Move here with this health and kit, even if dead. It is sent on a new floor and "
                "at a checkpoint.",
                position, forward, up, health, kit)
};

struct Respawn {
  Vec3 position{};
  Vec3 forward{};
  Axis up{};
  ZOMBS_MESSAGE(Respawn, "If dead, come back to life here.", position, forward, up)
};

struct Respawned {
  Axis up{};
  float health = 0;
  ZOMBS_EVENT(Respawned, figures, "A player came back to life, or was moved to a new place.", up,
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
  std::string id;
  ZOMBS_MESSAGE(StartZombie, "Start a zombie.", position, forward, kind, passive, hunting, up,
                roams, id)
  ZOMBS_OPTIONAL(id)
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
  ZOMBS_EVENT(Moved, motion, "A character spawned or moved. The position is that of its feet.",
              position, forward)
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
  ZOMBS_EVENT(ActivityChanged, figures,
              "A character began a different activity, or restarted the same one.", activity)
};

struct Jumped {
  ZOMBS_EVENT(Jumped, figures, "A player left the ground.")
};

struct Landed {
  float speed = 0;
  ZOMBS_EVENT(Landed, figures, "A player landed at this speed.", speed)
};

struct GravityChanged {
  Axis up{};
  ZOMBS_EVENT(GravityChanged, figures,
              "A character has a new up: by the hook, by a gravity bomb, or by crawling.", up)
};

struct StaminaChanged {
  float stamina = 0;
  ZOMBS_EVENT(StaminaChanged, motion,
              "A player's stamina, which runs from 0 to 1, changed by a fiftieth.", stamina)
};

struct Damage {
  float amount = 0;
  CharacterId by;
  Vec3 push{};
  std::optional<WeaponKind> with;
  std::optional<BodyPart> part;  ///< The trunk, unless given.
  std::optional<Side> side;      ///< Of an arm or a leg. Unless given, whichever it still has.
  bool unawares = false;         ///< It kills a zombie whose kind `dies_quietly`.
  ZOMBS_MESSAGE(Damage,
                "Lose health, and gain the velocity of the push. A zombie may lose the part hit.",
                amount, by, push, with, part, side, unawares)
  ZOMBS_OPTIONAL(by, push, with, part, side, unawares)
};

struct Shove {
  Vec3 push{};
  Ticks slow_ticks = 0;
  CharacterId by;
  ZOMBS_MESSAGE(Shove, "Gain the velocity of the push without damage, and be slowed for a while.",
                push, slow_ticks, by)
  ZOMBS_OPTIONAL(slow_ticks, by)
};

struct KnockDown {
  Vec3 push{};
  CharacterId by;  ///< With `with`, who is credited if the fall kills it.
  std::optional<WeaponKind> with;
  ZOMBS_MESSAGE(KnockDown, "Alive or dead, be thrown by the push. A long fall hurts.", push, by,
                with)
  ZOMBS_OPTIONAL(push, by, with)
};

struct Topple {
  CharacterId by;  ///< With `with`, who is credited if the fall kills it.
  std::optional<WeaponKind> with;
  ZOMBS_MESSAGE(Topple,
                "One that you stand or lean on is gone. Fall, unless enough carriers are left.", by,
                with)
  ZOMBS_OPTIONAL(by, with)
};

struct Pull {
  Axis up{};
  Ticks until = 0;  ///< A tick that has come ends an earlier pull.
  CharacterId by;
  std::optional<WeaponKind> with;
  ZOMBS_MESSAGE(Pull, "Take this up until this tick, and then the old one. A zombie is thrown.", up,
                until, by, with)
  ZOMBS_OPTIONAL(by, with)
};

struct Slammed {
  Vec3 position{};
  Axis up{};
  float radius = 0;
  ZOMBS_EVENT(Slammed, figures, "A player landed from a long fall, and hit the zombies about him.",
              position, up, radius)
};

struct BodyLanded {
  Vec3 position{};
  Axis up{};
  float speed = 0;
  ZOMBS_EVENT(BodyLanded, figures, "A thrown zombie or corpse hit its floor at this speed.",
              position, up, speed)
};

struct Slowed {
  Ticks until = 0;
  Side hit_from = Side::front;
  ZOMBS_EVENT(Slowed, figures, "Foam or a shove slowed a zombie until this tick.", until, hit_from)
  ZOMBS_OPTIONAL(hit_from)
};

struct Hurt {
  float amount = 0;
  float health = 0;
  CharacterId by;
  Vec3 position{};
  Side hit_from = Side::front;  ///< Only a zombie tells its sides apart.
  ZOMBS_EVENT(Hurt, figures, "A character took damage, and has this much health left.", amount,
              health, by, position, hit_from)
  ZOMBS_OPTIONAL(position, hit_from)
};

struct Healed {
  float health = 0;
  ZOMBS_EVENT(Healed, figures, "A player was healed, and has this much health.", health)
};

struct Died {
  CharacterId by;
  std::optional<WeaponKind> with;
  Vec3 position{};
  bool quietly = false;  ///< It was struck from behind, and made no sound.
  ZOMBS_EVENT(Died, figures, "A character died. This is sent once for each life.", by, with,
              position, quietly)
  ZOMBS_OPTIONAL(position, quietly)
};

struct Severed {
  BodyPart part{};
  Side side = Side::left;
  Vec3 push{};  ///< The velocity that the part flies off with.
  ZOMBS_EVENT(Severed, figures, "A zombie lost its head, an arm or a leg.", part, side, push)
};

struct InventoryChanged {
  Kit kit;
  ZOMBS_EVENT(InventoryChanged, figures, "What a player carries or holds has changed.", kit)
};

struct Combined {
  std::string name;
  std::int32_t tier = 0;
  std::vector<Item> components;
  ZOMBS_EVENT(Combined, figures,
              "A player's components completed a recipe, and became this weapon.", name, tier,
              components)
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
  ZOMBS_MESSAGE(Stir, "A sleeping zombie's timer: look and listen for players.")
};

struct Rot {
  ZOMBS_MESSAGE(Rot, "A corpse's timer: despawn.")
};

struct MindChanged {
  Mind mind{};
  PlayerId prey;
  Stimulus stimulus{};
  ZOMBS_EVENT(MindChanged, figures, "A zombie noticed something, lost track of it, or gave up.",
              mind, prey, stimulus)
};

struct Groaned {
  Vec3 position{};
  ZOMBS_EVENT(Groaned, noises, "A zombie groaned.", position)
};

struct Screamed {
  Vec3 position{};
  ZOMBS_EVENT(Screamed, noises, "A screamer screamed to call the other zombies.", position)
};

}  // namespace zombs
