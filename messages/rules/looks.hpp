#pragma once

// How each kind is shown: the `look` table of its row. The simulation reads none of it.
// docs/players/looks.md describes the keys. A colour is red, green and blue, each from 0 to 1. A
// tint multiplies a model's own colours.

#include <optional>
#include <string>
#include <vector>

#include "messages/values/values.hpp"

namespace zombs {

class FaultList;
struct Value;

/// The clip of its model that a character plays in place of each usual one. Empty for the usual.
struct ClipNames {
  std::string idle, walk, run, sprint, fall, pain, death, stalk, search, strain, attack, scream,
      cower, press, climb, reach, bear, tumble, flung, land, rise, lunge, bite, brace, charge, stun,
      held;
  ZOMBS_FIELDS(idle, walk, run, sprint, fall, pain, death, stalk, search, strain, attack, scream,
               cower, press, climb, reach, bear, tumble, flung, land, rise, lunge, bite, brace,
               charge, stun, held)
  ZOMBS_OPTIONAL(idle, walk, run, sprint, fall, pain, death, stalk, search, strain, attack, scream,
                 cower, press, climb, reach, bear, tumble, flung, land, rise, lunge, bite, brace,
                 charge, stun, held)
};

/// How an explosion is shown. Only `fire` leaves those whom it reaches burning.
ZOMBS_ENUM(BlastLook, fire, smoke, gore)

struct ZombieLook {
  /// Models of which each zombie gets one by chance, unless the kind has a `model`.
  std::vector<std::string> variants;
  Vec3 tint{1};
  float scale = 1;
  float width = 1;      ///< Stretches it from side to side.
  bool varies = false;  ///< Each gets a complexion and a size of its own.
  ClipNames clips;
  float dot_size = 10;  ///< On the minimap.
  std::optional<Vec3> dot_colour;
  bool plays_dead = false;  ///< While it is idle, only X-ray puts it on the minimap.
  BlastLook blast = BlastLook::gore;
  std::string name;                     ///< Empty for the kind's own.
  std::string kills_by = "killed you";  ///< Follows its name on the death screen.
  std::string advice;
  ZOMBS_FIELDS(variants, tint, scale, width, varies, clips, dot_size, dot_colour, plays_dead, blast,
               name, kills_by, advice)
  ZOMBS_OPTIONAL(variants, tint, scale, width, varies, clips, dot_size, dot_colour, plays_dead,
                 blast, name, kills_by, advice)
};

struct SurvivorLook {
  Vec3 tint{1};
  float scale = 1;
  float width = 1;
  ClipNames clips;
  std::optional<Vec3> dot_colour;
  ZOMBS_FIELDS(tint, scale, width, clips, dot_colour)
  ZOMBS_OPTIONAL(tint, scale, width, clips, dot_colour)
};

ZOMBS_ENUM(WeaponIcon, gun, pipe, hook, flame, extinguisher, bottle, pager, syringe, ribs, gravity)
ZOMBS_ENUM(JetLook, flame, foam)
/// A `wound` is blood from a character and sparks from the level. To `sear` is to add a flash.
ZOMBS_ENUM(ImpactLook, wound, sear, none)

/// A weapon's table gives its keys to the item of the same name too, so the two share only `tint`.
struct WeaponLook {
  /// Parts of the player's model. Tier 1 shows the first, and each further tier one more.
  std::vector<std::string> held;
  bool is_bulky = false;   ///< It is carried clear of the legs at a run too.
  std::string view_model;  ///< For the first person. Empty for none.
  Vec3 tint{1};
  WeaponIcon icon = WeaponIcon::gun;
  std::optional<Vec3> icon_colour;
  Vec3 effect_colour{1};  ///< Of its bolts, its foam, or the light of what is thrown.
  float bolt_size = 1;
  JetLook jet = JetLook::flame;
  ImpactLook impact = ImpactLook::wound;
  bool ignites = false;  ///< Whoever it hits is seen to burn.
  BlastLook blast = BlastLook::fire;
  ZOMBS_FIELDS(held, is_bulky, view_model, tint, icon, icon_colour, effect_colour, bolt_size, jet,
               impact, ignites, blast)
  ZOMBS_OPTIONAL(held, is_bulky, view_model, tint, icon, icon_colour, effect_colour, bolt_size, jet,
                 impact, ignites, blast)
};

ZOMBS_ENUM(MapSign, box, key, cross)

struct ItemLook {
  Vec3 colour{1};  ///< Of its halo and its sign. A key has it all over, and on the locks it fits.
  Vec3 tint{1};
  float metres = 0.38F;  ///< Its longest side as it lies about, which may be larger than life.
  MapSign sign = MapSign::box;
  std::string verb = "Take";
  std::string past_verb = "Took";
  bool is_written = false;  ///< Its text is in somebody's ink, and is not the player's thought.
  ZOMBS_FIELDS(colour, tint, metres, sign, verb, past_verb, is_written)
  ZOMBS_OPTIONAL(colour, tint, metres, sign, verb, past_verb, is_written)
};

/// A second model that turns about the upright through a piece of furniture.
struct RotorLook {
  std::string model;  ///< Empty for none.
  float metres_up = 0;
  /// On a slow machine, four blades that turn faster than this seem to stand still.
  float radians_per_second = 12;
  /// It starts once an objective of the floor has played this sound. With none it always turns.
  std::string started_by;
  float spin_up_seconds = 0;
  ZOMBS_FIELDS(model, metres_up, radians_per_second, started_by, spin_up_seconds)
  ZOMBS_OPTIONAL(model, metres_up, radians_per_second, started_by, spin_up_seconds)
};

struct FurnitureLook {
  Vec3 tint{1};
  RotorLook rotor;
  ZOMBS_FIELDS(tint, rotor)
  ZOMBS_OPTIONAL(tint, rotor)
};

/// Notes each value of a row's `model` and `look` that is beyond its limits.
void check_look(const Value& row, FaultList& faults);

}  // namespace zombs
