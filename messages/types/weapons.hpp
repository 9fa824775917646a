#pragma once

#include "messages/snapshot.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct StartWeapon {
  PlayerId owner;
  WeaponKind kind{};
  ZOMBS_MESSAGE(StartWeapon, "Begin as a weapon that this player carries.", owner, kind)
};

struct WeaponReady {
  WeaponKind kind{};
  ZOMBS_MESSAGE(WeaponReady, "The sender is this player's weapon of that kind.", kind)
};

struct UseWeapon {
  Vec3 eyes{};
  Vec3 direction{};
  ZOMBS_MESSAGE(UseWeapon, "Fire or swing if ready. A held trigger sends one in each tick.", eyes,
                direction)
};

struct Chill {
  ZOMBS_MESSAGE(Chill, "Go cold, and stay so for a while.")
};

struct WeaponUsed {
  PlayerId owner;
  WeaponKind kind{};
  Vec3 position{};
  ZOMBS_EVENT(WeaponUsed, weapons, "A bolt was fired, or a swing began.", owner, kind, position)
};

struct LandBlow {
  ZOMBS_MESSAGE(LandBlow, "A swing's timer: hurt what is within reach now.")
};

struct Hit {
  WeaponKind kind{};
  Vec3 position{};
  Vec3 normal{};
  FigureId victim;
  bool head = false;
  ZOMBS_EVENT(Hit, weapons, "A bolt or a blow struck a figure or, with no victim, the level.", kind,
              position, normal, victim, head)
};

struct WeaponChanged {
  PlayerId owner;
  WeaponKind kind{};
  float heat = 0;
  bool overheated = false;
  Ticks chilled_until = 0;
  std::vector<Bolt> bolts;
  ZOMBS_EVENT(WeaponChanged, motion, "A weapon's heat or its bolts in flight moved on.", owner,
              kind, heat, overheated, chilled_until, bolts)
};

struct Overheated {
  PlayerId owner;
  ZOMBS_EVENT(Overheated, weapons, "A weapon will not fire until it is cold.", owner)
};

struct Cooled {
  PlayerId owner;
  ZOMBS_EVENT(Cooled, weapons, "An overheated weapon fires again.", owner)
};

}  // namespace zombs
