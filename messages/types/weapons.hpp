#pragma once

#include "messages/snapshot/snapshot.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct StartWeapon {
  PlayerId owner;
  WeaponKind kind{};
  ZOMBS_MESSAGE(StartWeapon, "Start a weapon that this player carries.", owner, kind)
};

struct WeaponReady {
  WeaponKind kind{};
  ZOMBS_MESSAGE(WeaponReady, "The sender is this player's weapon of that kind.", kind)
};

struct UseWeapon {
  Vec3 eyes{};
  Vec3 direction{};
  Vec3 forward{};  ///< Level with the owner's floor, whatever the pitch.
  Axis up = Axis::plus_y;
  std::int32_t tier = 1;
  Ticks lag = 0;  ///< Hits are judged this many ticks in the past, as the owner's screen shows it.
  ZOMBS_MESSAGE(UseWeapon, "Fire, swing or aim, if ready. A held trigger sends one in each tick.",
                eyes, direction, forward, up, tier, lag)
  ZOMBS_OPTIONAL(forward, up, tier, lag)
};

struct ReleaseWeapon {
  ZOMBS_MESSAGE(ReleaseWeapon, "The trigger was released: throw what was being aimed.")
};

struct SpendAmmunition {
  WeaponKind kind{};
  ZOMBS_MESSAGE(SpendAmmunition, "Use up one unit of this weapon's ammunition.", kind)
};

struct Boost {
  Ticks until = 0;
  std::optional<WeaponKind> with;  ///< Whose values apply. The rules' first effect, unless given.
  ZOMBS_MESSAGE(Boost, "Move faster, use no stamina and take less damage until this tick.", until,
                with)
  ZOMBS_OPTIONAL(with)
};

struct EffectBegan {
  PlayerId owner;
  WeaponKind kind{};
  Ticks until = 0;
  ZOMBS_EVENT(EffectBegan, weapons, "Adrenaline or X-ray works until this tick.", owner, kind,
              until)
};

struct EffectEnded {
  PlayerId owner;
  WeaponKind kind{};
  ZOMBS_EVENT(EffectEnded, weapons, "Adrenaline or X-ray has worn off.", owner, kind)
};

struct Exploded {
  Vec3 position{};
  float radius = 0;
  PlayerId owner;
  std::optional<WeaponKind> with;  ///< None if a zombie burst.
  ZOMBS_EVENT(Exploded, weapons, "A bomb went off, or a zombie burst.", position, radius, owner,
              with)
  ZOMBS_OPTIONAL(with)
};

struct GravityBombStuck {
  PlayerId owner;
  WeaponKind kind{};
  Vec3 position{};
  Axis up{};
  Ticks until = 0;
  ZOMBS_EVENT(GravityBombStuck, weapons,
              "A gravity bomb stuck to a surface, and gives the foes near it this up for a while.",
              owner, kind, position, up, until)
};

struct GravityBombEnded {
  PlayerId owner;
  WeaponKind kind{};
  Vec3 position{};
  Axis up{};
  ZOMBS_EVENT(GravityBombEnded, weapons, "A gravity bomb is spent, and lets go of those it pulled.",
              owner, kind, position, up)
};

struct Chill {
  ZOMBS_MESSAGE(Chill, "Cool down completely, and stay cold for a while.")
};

struct WeaponUsed {
  PlayerId owner;
  WeaponKind kind{};
  Vec3 position{};
  Vec3 direction{};
  ZOMBS_EVENT(WeaponUsed, weapons,
              "A weapon was used: a shot, a swing, a throw, a dose, or one puff of a spray.", owner,
              kind, position, direction)
};

struct LandBlow {
  ZombieId unaware;  ///< It had its back turned, and hunted nobody, when the swing began.
  ZOMBS_MESSAGE(LandBlow, "A swing's timer: damage whatever is within reach now.", unaware)
  ZOMBS_OPTIONAL(unaware)
};

struct Hit {
  WeaponKind kind{};
  Vec3 position{};
  Vec3 normal{};
  CharacterId victim;
  bool head = false;
  ZOMBS_EVENT(Hit, weapons, "A weapon hit a character or, if there is no victim, the level.", kind,
              position, normal, victim, head)
};

struct WeaponChanged {
  PlayerId owner;
  WeaponKind kind{};
  float heat = 0;
  bool overheated = false;
  Ticks chilled_until = 0;
  std::vector<Bolt> bolts;
  std::optional<Vec3> mark;
  Axis mark_up = Axis::plus_y;
  std::vector<GravityWell> wells;
  ZOMBS_EVENT(WeaponChanged, motion, "A weapon's heat, aiming mark or projectiles changed.", owner,
              kind, heat, overheated, chilled_until, bolts, mark, mark_up, wells)
  ZOMBS_OPTIONAL(mark_up, wells)
};

struct Overheated {
  PlayerId owner;
  ZOMBS_EVENT(Overheated, weapons, "A weapon overheated, and will not fire until it has cooled.",
              owner)
};

struct Cooled {
  PlayerId owner;
  ZOMBS_EVENT(Cooled, weapons, "An overheated weapon has cooled, and can fire again.", owner)
};

}  // namespace zombs
