#pragma once

#include "assets/generator/characters/builder/character.hpp"

namespace zombs::generator::characters {

/// Every character that the game ships.
std::vector<Character> all_characters();

/// How much hanging hair a level has.
struct HairDetail {
  int count = 0;
  int segments = 0;
};

/// The usual levels of detail, with the finest on a skin of this size.
std::vector<DetailPlan> three_levels(int skin_size, HairDetail near = {}, HairDetail middling = {},
                                     HairDetail far = {});

/// A zombie in a hospital gown.
Character walker();
/// One in a white coat.
Character walker_doctor();
/// One in scrubs, still masked.
Character walker_surgeon();
/// A stout one in a checked shirt.
Character walker_visitor();

/// A starved zombie that runs on all fours.
Character crawler();
PartPlan crawler_head();
Paint crawler_skin(const SurfacePoint& spot);
std::vector<Animation> crawler_animations();

/// A gaunt zombie with long white hair, whose jaw has torn loose.
Character screamer();
std::vector<Animation> screamer_animations();

/// A huge orderly with bandaged eyes.
Character brute();
std::vector<Animation> brute_animations();

/// A patient who did not get up again. Levels place him as furniture.
Character corpse();

Character nurse();
Character porter();
Character wife();
/// `waiting` is what the arms do while nothing happens.
std::vector<Animation> survivor_animations(const Pose& waiting);

/// A man who has woken after a car crash.
Character player();
PartPlan player_head();
inline constexpr glm::vec3 player_complexion{0.38, 0.22, 0.155};
std::vector<LayerPlan> player_layers(const Skeleton& skeleton);
/// The walk, run and sprint of the living, on top of how one of them carries himself.
std::vector<Animation> strides(const Pose& posture);
/// `talk`, `point`, `reach`, `kneel` and `wave`, from how one of the living stands.
std::vector<Animation> gesture_animations(const Pose& stand);
Pose player_stand();
/// Over the right shoulder and down across the body, landing at 0.35.
Animation player_melee();
std::vector<Animation> player_animations();
/// What he does with the things that a trooper never holds.
std::vector<Animation> handling_animations();
/// `held`, `shove`, `takedown`, `limp` and `slam`: what he does in a crowd, or when he is hurt.
std::vector<Animation> brawling_animations();
/// `held`: one of the living fights to keep a zombie's teeth away.
Animation struggling();
std::vector<PartPlan> player_gear();

/// A player in the arenas.
Character trooper();
std::vector<Animation> trooper_animations();
/// Sleeves, gloves, and the armour below the elbow.
std::vector<Piece> trooper_arms();

/// The trooper's rifle and arms, as he sees them.
Character view_laser();

std::vector<Piece> laser_rifle();
Piece rifle_heat_sink();
/// Both hands on the rifle's grips.
Pose rifle_hold();

}  // namespace zombs::generator::characters
